"""Every change to a campaign: recording it, telling it and taking it back."""

from campaigns.journal.recording import known, locked, record, write

__all__ = ["known", "locked", "record", "write"]
