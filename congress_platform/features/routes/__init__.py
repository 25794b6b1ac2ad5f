"""Which bills hold the text of which others."""
