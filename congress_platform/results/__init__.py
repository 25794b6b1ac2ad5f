"""What is computed from the marts: the steps, their tables, and how a step is run."""
