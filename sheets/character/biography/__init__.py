"""Background, notes, private notes and the portrait."""
