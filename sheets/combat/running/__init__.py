"""Effects that run on characters and monsters: their start, their time and their end."""
