"""Roll calls as matrices, and what was known the day before each."""
