"""Short, long and full rests."""
