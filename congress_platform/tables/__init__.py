"""Every table made from the marts: its grain, its columns and its rules."""
