"""Estimators, on arrays and frames."""
