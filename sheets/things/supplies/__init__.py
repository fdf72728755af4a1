"""The ration box, the waterskin and the purse."""
