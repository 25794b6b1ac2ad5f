"""What every layer needs: the calendar, the home, errors, files."""
