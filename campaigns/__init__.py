"""Who plays together and what happened. Knows no characters."""

from campaigns.released import forward_old_paths

forward_old_paths()
