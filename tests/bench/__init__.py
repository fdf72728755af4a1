"""`make bench`: measures the real server. Nothing here passes or fails."""
