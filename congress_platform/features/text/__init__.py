"""Words, and how alike two texts are."""
