"""Models of how members vote."""
