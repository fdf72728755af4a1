"""The rules in words, the cards, and the search through them."""
