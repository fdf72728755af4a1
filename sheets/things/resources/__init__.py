"""Resource dice on items."""
