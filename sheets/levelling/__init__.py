"""Experience and new levels."""
