"""Magic items: their charges and spells, enchanting, and what only the GM knows of them."""
