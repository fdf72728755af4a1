"""At 0 HP: counting rounds, the reveal, death and the graveyard."""
