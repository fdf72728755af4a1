"""What the table keeps between game nights: notes, evenings, a welcome back, one search."""
