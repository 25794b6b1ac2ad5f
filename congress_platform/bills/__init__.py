"""Models of what becomes of a bill."""
