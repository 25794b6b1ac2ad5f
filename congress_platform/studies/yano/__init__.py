"""Yano, Smith and Wilkerson (2012)."""
