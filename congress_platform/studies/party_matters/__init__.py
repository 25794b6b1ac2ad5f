"""Kornilova, Argyle and Eidelman (2018)."""
