"""Time and memory, measured. `make benchmark ARCHIVE=DIR` runs everything."""
