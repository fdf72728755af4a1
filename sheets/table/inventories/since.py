"""What each holder has gained and lost since the last evening was closed, by the journal."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import Any

from campaigns import access
from campaigns.models import Evening
from campaigns.scene import Seat
from rules.phrases import Phrase, named
from rules.stocktaking import Identity, amount, identity
from sheets.core.holdings import Party
from sheets.core.loader import items_of
from sheets.models import Item

# An evening that lies further back says little, and would take long to read.
MOST_ENTRIES = 3000


@dataclass
class Since:
    gains: dict[str, Counter[Identity]] = field(default_factory=lambda: defaultdict(Counter))
    labels: dict[Identity, Phrase] = field(default_factory=dict)


def since_the_last_evening(seat: Seat, party: Party) -> Since:
    since = Since()
    now = items_of(party, party.rows)
    for pk, was in _as_they_were(seat).items():
        if pk in now:
            _count(since, now[pk], 1)
        # Without its row, and deleted out of this reader's sight, a thing has left no name.
        if was is not None and "name" in (row := {**now.get(pk, {}), **was}):
            _count(since, row, -1)
    return since


def _count(since: Since, row: Any, sign: int) -> None:
    what = identity(row["kind"], row["key"], row["name"])
    since.gains[row["holder_id"]][what] += sign * amount(
        row["kind"], row["quantity"], row["cost_cp"]
    )
    since.labels[what] = named(row["name"], row["name_de"])


def _as_they_were(seat: Seat) -> dict[str, dict[str, Any] | None]:
    """By item: its changed fields as they were then, or None if it did not exist."""
    evenings = Evening.objects.filter(campaign=seat.campaign).order_by("-last_revision")
    start = evenings.values_list("last_revision", flat=True).first()
    if start is None or seat.campaign.revision - start > MOST_ENTRIES:
        return {}
    table = Item._meta.label_lower
    entries = access.entries_for(seat.actor).filter(revision__gt=start, changes__icontains=table)
    were: dict[str, dict[str, Any] | None] = {}
    for changes in entries.order_by("-revision").values_list("changes", flat=True):
        for change in changes:
            if change["table"] == table:
                pk, before = change["id"], change["before"]
                were[pk] = None if before is None else {**(were.get(pk) or {}), **before}
    return were
