"""Fights that the GM runs."""
