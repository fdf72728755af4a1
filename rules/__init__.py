"""The game: pure functions over frozen facts. No Django, no clock, no randomness."""
