"""Hoards that the GM prepares, and sharing out coins."""
