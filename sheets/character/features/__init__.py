"""Class features, feats and their counters."""
