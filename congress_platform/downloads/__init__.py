"""Filling the archive from the publishers."""
