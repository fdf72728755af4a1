"""Rolls, attacks, spells and encounters."""
