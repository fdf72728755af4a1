"""The settings that a GM chooses for a campaign."""
