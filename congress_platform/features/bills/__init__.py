"""Bills on the day of introduction, and on later days."""
