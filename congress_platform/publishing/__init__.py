"""Releases and the forecast history."""
