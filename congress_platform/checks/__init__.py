"""Checks between the layers, and the record of how they came out."""
