"""Who owes whom, and the common purse."""
