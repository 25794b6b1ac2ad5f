"""Gingerich, Scher and Dodhia (2014)."""
