"""A stretch of the journal with whole rows: an entry itself holds only what it changed."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from django.apps import apps
from django.db.models import Q

from campaigns import access
from campaigns.db.rows import table_of
from campaigns.journal import undo
from campaigns.models import Campaign, Entry, Journaled

Fields = dict[str, Any]
Pair = tuple[Fields | None, Fields | None]  # a row before and after

# Several long evenings. Of a longer stretch only the end is read.
MOST_ENTRIES = 5000


@dataclass
class _Tables:
    """Each is read when it is first needed, which is before any change to it is taken back."""

    campaign_id: str
    _rows: dict[type[Journaled], dict[str, Fields]] = field(default_factory=dict)

    def __getitem__(self, model: type[Journaled]) -> dict[str, Fields]:
        if model not in self._rows:
            table = table_of(model)
            self._rows[model] = {raw[0]: table.fields(raw) for raw in table.read(self.campaign_id)}
        return self._rows[model]


@dataclass(frozen=True)
class PastEntry:
    entry: Entry
    before: _Tables  # all rows as they were before it, until the next step is asked for
    _pairs: dict[type[Journaled], list[Pair]]

    def changed(self, model: type[Journaled]) -> list[Pair]:
        return self._pairs.get(model, [])

    @property
    def stands(self) -> bool:
        """For counting events. In a sum, an entry and its undo cancel out by themselves."""
        return self.entry.undone_by is None and self.entry.kind != undo.KIND

    def public_lines(self, code: str) -> list[dict[str, Any]]:
        lines = self.entry.lines if self.entry.audience == access.EVERYONE else ()
        return [each for each in lines if each["phrase"]["code"] == code and "gm_only" not in each]


def steps(
    campaign: Campaign, after: int, until: int, *models: type[Journaled], every: bool = False
) -> Iterator[PastEntry]:
    """Newest first, whoever they were for: the caller decides what its reader may learn.

    Only with `every` does it read the entries that change none of these models.
    """
    changing = [] if every else [Q(changes__icontains=each._meta.label_lower) for each in models]
    entries = Entry.objects.filter(
        Q(*changing, _connector=Q.OR),
        campaign=campaign,
        revision__gt=max(after, until - MOST_ENTRIES),
        revision__lte=until + MOST_ENTRIES,
    )
    tables = _Tables(campaign.id)
    for entry in entries.defer("checks", "dice").order_by("-revision").iterator(chunk_size=200):
        pairs: dict[type[Journaled], list[Pair]] = {}
        for change in entry.changes:
            if (model := apps.get_model(change["table"])) not in models:
                continue
            now = tables[model].pop(change["id"], None) or _blank(model, change["id"])
            old, new = (side and now | side for side in (change["before"], change["after"]))
            if old:
                tables[model][change["id"]] = old
            pairs.setdefault(model, []).append((old, new))
        if entry.revision <= until:
            yield PastEntry(entry, tables, pairs)


def _blank(model: type[Journaled], pk: str) -> Fields:
    """An old entry lacks the fields that have been added since."""
    fields = {each.attname: each.get_default() for each in model._meta.concrete_fields}
    return fields | {model._meta.pk.attname: pk}
