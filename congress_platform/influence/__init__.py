"""Irfan and Gordon's (2018) influence game: ideal points with social interactions."""
