"""A party to look around in."""
