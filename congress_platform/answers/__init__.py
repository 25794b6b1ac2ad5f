"""Answers to people's questions, as plain values, from the published tables."""
