"""Encounters: monsters, minions and the turn order."""
