"""Buying, selling, and paying specialists."""
