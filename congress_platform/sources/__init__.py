"""One module per published format: where its files are, and how they become typed rows."""
