"""The Senate's influence game."""
