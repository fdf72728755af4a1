"""Getting a holder under its limit: a proposal, changed at will and confirmed once."""
