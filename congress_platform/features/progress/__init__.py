"""Where a bill stands on a day after its introduction."""
