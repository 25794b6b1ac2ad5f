"""Members: cosponsorship, committees and money."""
