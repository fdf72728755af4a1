"""What is still open on a new or newly levelled sheet."""
