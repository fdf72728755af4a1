"""The history of the party and of each character."""
