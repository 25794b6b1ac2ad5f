"""What each member did in a Congress, beside their peers."""
