"""The campaign's own item list."""
