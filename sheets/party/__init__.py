"""Everyone at a glance."""
