"""What was known on a day, as numbers. Nothing here learns from an outcome of its own Congress."""
