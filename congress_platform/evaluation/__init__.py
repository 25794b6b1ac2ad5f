"""Scores with intervals, for any model."""
