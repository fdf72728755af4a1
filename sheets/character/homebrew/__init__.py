"""The editor for effects, and the campaign's library of them."""
