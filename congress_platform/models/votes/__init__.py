"""How each member votes, and what the tally comes to."""
