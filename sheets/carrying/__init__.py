"""Carrying and dragging characters."""
