"""Rolls that the GM asks of players: defense rolls, saves and checks."""
