"""Reads a campaign's holders, in the same few queries however many there are.

The rows are read afresh each time. What is built from them is remembered by their content, so
that a change to one holder rebuilds only that one, and nothing can be stale.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from threading import Lock
from typing import Any

from cachetools import LRUCache, cached

from campaigns.access import Need
from campaigns.db.rows import Raw, Table, table_of
from campaigns.models import Campaign
from campaigns.scene import Seat
from rules.character import Character
from rules.things import Thing
from sheets.core.facts import Fields, character_from, thing_from
from sheets.core.holdings import REMEMBERED_HOLDERS, Party, Sheet, Things
from sheets.models import (
    AdjustmentRow,
    AttackRow,
    CharacterRow,
    ClassRow,
    FeatureRow,
    Holder,
    Item,
)
from sheets.models.effects import RunningEffect

Raws = tuple[Raw, ...]

REMEMBERED_ITEMS = 3000

_HOLDERS, _CHARACTERS, _ITEMS = table_of(Holder), table_of(CharacterRow), table_of(Item)
_LISTS: tuple[Table[Any], ...] = (
    *(table_of(ClassRow), table_of(AdjustmentRow)),
    *(table_of(FeatureRow), table_of(AttackRow), table_of(RunningEffect)),
)


def load_party(campaign: Campaign) -> Party:
    raws = _HOLDERS.read(campaign.id)
    holders = map(_HOLDERS.instance, raws)
    records = _by_holder(_CHARACTERS, campaign)
    lists = [_by_holder(table, campaign) for table in _LISTS]
    held = _by_holder(_ITEMS, campaign)

    rows, characters, things = {}, {}, {}
    items: dict[str, Fields] = {}
    for row in sorted(holders, key=lambda row: (row.position, row.id)):
        if not row.shared:
            # A page reads without a lock, and may meet a character that is just being deleted.
            if not records[row.id]:
                continue
            (record,) = records[row.id]
            row.character = _CHARACTERS.instance(record)
            characters[row.id] = _character(row.name, record, *(tuple(x[row.id]) for x in lists))
        rows[row.id] = row
        things[row.id], its_items = _things(tuple(held[row.id]))
        items |= its_items
    sources = {raw[0]: (raw, *records[raw[0]]) for raw in raws}
    return Party(campaign, rows, characters, things, items, sources)


def open_sheet(seat: Seat, holder_id: str, need: Need = Need.EDIT) -> Sheet:
    """Load and authorise, for a view that deals with one character."""
    return load_party(seat.campaign).sheet(seat, holder_id, need)


def _by_holder(table: Table[Any], campaign: Campaign) -> dict[str, list[Raw]]:
    found, holder = defaultdict(list), table.names.index("holder_id")
    for raw in table.read(campaign.id):
        found[raw[holder]].append(raw)
    return found


def _order(row: Fields) -> tuple[int, str]:
    return row["position"], row["id"]


def _in_order(table: Table[Any], raws: Iterable[Raw]) -> list[Fields]:
    return sorted(map(table.fields, raws), key=_order)


@lru_cache(maxsize=REMEMBERED_HOLDERS)
def _character(name: str, record: Raw, *lists: Raws) -> Character:
    rows = (_in_order(table, raws) for table, raws in zip(_LISTS, lists, strict=True))
    return character_from(name, _CHARACTERS.instance(record), *rows)


@lru_cache(maxsize=REMEMBERED_ITEMS)
def _item(raw: Raw) -> tuple[Fields, Thing]:
    """Its thing as if it were empty. The versions of an inventory share what has not changed."""
    item = _ITEMS.fields(raw)
    return item, thing_from(item, ())


@cached(LRUCache(REMEMBERED_ITEMS, getsizeof=lambda built: len(built[1]) + 1), lock=Lock())
def _things(raws: Raws) -> tuple[Things, dict[str, Fields]]:
    built = sorted(map(_item, raws), key=lambda pair: _order(pair[0]))
    inside: dict[str | None, list[Thing]] = defaultdict(list)
    for item, thing in built:
        if item["quantity"]:
            inside[item["container_id"]].append(thing)

    def contents(container_id: str | None) -> Things:
        return tuple(
            replace(thing, contents=contents(thing.id)) if thing.id in inside else thing
            for thing in inside.get(container_id, ())
        )

    return contents(None), {item["id"]: item for item, _thing in built}
