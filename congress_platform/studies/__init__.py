"""The five papers and the ablations. They run after the release, and feed no forecast."""
