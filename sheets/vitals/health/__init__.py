"""Hit points and exhaustion."""
