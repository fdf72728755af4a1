"""The rules in words, with every figure taken from `rules`."""
