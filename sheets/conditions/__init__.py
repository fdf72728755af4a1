"""Setting and ending conditions."""
