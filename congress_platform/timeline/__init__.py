"""The one mechanism that gives a model the data as of a day."""
