"""What has just happened, for panels that follow up on a roll."""

from django.db.models import QuerySet

from campaigns import access
from campaigns.models import Entry
from campaigns.seat import Seat

SPAN = 20  # revisions


def recent_entries(seat: Seat) -> QuerySet[Entry]:
    """Those that this reader may see and that still stand, newest first."""
    entries = access.entries_for(seat.actor).defer("changes", "checks")
    return entries.filter(revision__gt=seat.campaign.revision - SPAN, undone_by=None)


def says(entry: Entry | None, code: str) -> bool:
    return entry is not None and any(line["phrase"]["code"] == code for line in entry.lines)
