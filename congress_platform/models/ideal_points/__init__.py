"""Where members stand, by their votes."""
