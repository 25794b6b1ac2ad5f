"""Words of titles and bills, as features."""
