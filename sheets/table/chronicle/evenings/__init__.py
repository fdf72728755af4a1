"""Closing a game night, and its recap."""
