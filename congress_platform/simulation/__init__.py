"""A seeded, made-up Congress, written in the formats of the real publishers."""
