"""Effects that run on characters and monsters: their start, their time, their chips and end."""
