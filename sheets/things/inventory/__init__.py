"""What a holder has, and moving it."""
