"""Shared holders: animals, vehicles and stashes."""
