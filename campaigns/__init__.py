"""Who plays together and what happened. Knows no characters."""
