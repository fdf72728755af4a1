"""How a request becomes a page, a dialog or a tap."""
