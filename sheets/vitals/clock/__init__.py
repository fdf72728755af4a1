"""The campaign's one clock, and the reminders on it."""
