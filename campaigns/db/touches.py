"""Which tables the journal's newest entries have changed, and for whom."""

import json
from typing import NamedTuple

from django.db import connection

from campaigns.models import Campaign

# A page that is further behind is quicker to make afresh.
MOST_ENTRIES = 30

_ENTRIES = (
    "SELECT revision, id, subjects, kind, CASE WHEN revision > %s THEN changes END"
    " FROM campaigns_entry WHERE campaign_id = %s AND revision BETWEEN %s AND %s ORDER BY revision"
)


class Mark(NamedTuple):
    """A point in the history. After a restore, the same revision may be another entry."""

    revision: int
    entry_id: str


class Touch(NamedTuple):
    tables: frozenset[str]  # the models' labels
    subjects: frozenset[str]
    kind: str


def touches_since(campaign: Campaign, mark: Mark | None) -> tuple[Mark | None, list[Touch] | None]:
    """The campaign's present mark, and each entry after `mark`: None if those are not known."""
    now = campaign.revision
    start = mark.revision if mark and 0 <= now - mark.revision <= MOST_ENTRIES else now
    with connection.cursor() as cursor:
        cursor.execute(_ENTRIES, [start, campaign.id, start, now])
        entries = cursor.fetchall()
    if len(entries) != now - start + 1:
        return None, None
    present = Mark(*entries[-1][:2])
    if Mark(*entries[0][:2]) != mark:
        return present, None
    return present, [
        Touch(_tables_in(changes), frozenset(subjects.split()), kind)
        for _revision, _id, subjects, kind, changes in entries[1:]
    ]


def _tables_in(changes: str) -> frozenset[str]:
    return frozenset(each["table"] for each in json.loads(changes))
