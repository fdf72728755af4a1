"""Items, supplies and money, and whoever holds them."""
