"""Characters and their things."""
