"""Attacks and spells aimed at the monsters of a running encounter."""
