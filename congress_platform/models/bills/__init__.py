"""Whether a bill leaves committee and becomes law."""
