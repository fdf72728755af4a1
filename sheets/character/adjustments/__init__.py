"""Named changes to numbers: standing ones, and the magic of items."""
