"""Health, dying, rests and days."""
