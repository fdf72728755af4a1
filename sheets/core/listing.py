"""The catalogue as one campaign has it."""

from dataclasses import replace
from functools import cache

from campaigns.models import new_id
from rules import catalogue
from rules.catalogue import Category, Entry
from rules.coins import COPPER
from rules.phrases import Refusal
from rules.things import Thing
from sheets.models import ListedItem

MOST_LISTED = 10_000


def new_key() -> str:
    return f"own:{new_id()}"


@cache
def _standard() -> dict[str, Entry]:
    return {entry.key: entry for entry in (*catalogue.entries(), *catalogue.variations())}


def entries_of(campaign_id: str) -> dict[str, Entry]:
    """By key."""
    entries = dict(_standard())
    listed = ListedItem.objects.filter(campaign_id=campaign_id).order_by("name")
    if not listed:
        return entries
    entries |= {row.key: _entry(row, entries.get(row.key)) for row in listed}
    # Payment counts on their worth and bulk, whatever an earlier release has let into the list.
    entries |= {coin: _standard()[coin] for coin in COPPER}
    changed = {row.key for row in listed}
    for key, entry in entries.items():
        if entry.parts:
            entries[key] = _repacked(entry, entries)
        elif entry.own_key and entry.thing.key in changed and key not in changed:
            # A magic weapon has the bulk of what it is made from.
            bulk = entries[entry.thing.key].thing.bulk
            entries[key] = replace(entry, thing=replace(entry.thing, bulk=bulk))
    return entries


def entry_of(campaign_id: str, key: str) -> Entry:
    entry = entries_of(campaign_id).get(key)
    if entry is None:
        raise Refusal("catalogue.unknown")
    return entry


def _entry(row: ListedItem, original: Entry | None) -> Entry:
    entry = original or Entry(Thing(row.name, key=row.key), Category.GEAR, (row.category,))
    thing = replace(
        entry.thing, bulk=row.bulk, cost_cp=row.cost_cp, capacity=row.capacity, notes=row.notes
    )
    return replace(entry, thing=thing)


def _repacked(entry: Entry, entries: dict[str, Entry]) -> Entry:
    parts = tuple(replace(entries[p.key].thing, quantity=p.quantity) for p in entry.parts)
    whole = replace(entry.thing, bulk=sum(part.bulk * part.quantity for part in parts))
    return replace(entry, thing=whole, parts=parts)
