"""The assets that are made from the marts: a module for each group, and a thin function for each asset."""
