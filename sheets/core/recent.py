"""What has just happened, for panels that follow up on a roll."""

from django.db.models import QuerySet

from campaigns.access import Actor
from campaigns.history.reading import newest
from campaigns.models import Entry

SPAN = 20  # revisions


def recent_entries(actor: Actor) -> QuerySet[Entry]:
    """Those that this reader may see and that still stand, newest first."""
    return newest(actor, SPAN).filter(undone_by=None)


def says(entry: Entry | None, code: str) -> bool:
    return entry is not None and any(line["phrase"]["code"] == code for line in entry.lines)
