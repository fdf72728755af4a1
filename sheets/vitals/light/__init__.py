"""Flames, and who can see by them."""
