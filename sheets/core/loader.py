"""Reads a campaign's holders, in the same few queries however many there are.

The rows are read afresh each time, but in a request a holder's items only once they are asked
for. What is built from rows is remembered by their content, so that a change to one holder
rebuilds only that one, and nothing can be stale.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from operator import itemgetter
from threading import Lock
from typing import Any

from cachetools import LRUCache, cached

from campaigns.access import Need
from campaigns.db.rows import Raw, Table, table_of
from campaigns.models import Campaign
from campaigns.scene import Seat
from rules.character import Character
from rules.things import Thing, Things
from sheets.core.facts import Fields, character_from, thing_from
from sheets.core.holdings import REMEMBERED_HOLDERS, OnDemand, Party, Sheet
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
_Inventory = tuple[Things, dict[str, Raw]]

REMEMBERED_ITEMS = 5000

_HOLDERS, _CHARACTERS, _ITEMS = table_of(Holder), table_of(CharacterRow), table_of(Item)
_LISTS: tuple[Table[Any], ...] = (
    *(table_of(ClassRow), table_of(AdjustmentRow)),
    *(table_of(FeatureRow), table_of(AttackRow), table_of(RunningEffect)),
)
_NAME = _HOLDERS.names.index("name")
_BY_POSITION = itemgetter(_HOLDERS.names.index("position"), 0)
_HOLDER, _CONTAINER, _POSITION = map(_ITEMS.names.index, ("holder_id", "container_id", "position"))


def load_party(campaign: Campaign) -> Party:
    records = _by_holder(_CHARACTERS, campaign)
    lists = [_by_holder(table, campaign) for table in _LISTS]
    rows, sources = {}, {}
    for raw in sorted(_HOLDERS.read(campaign.id), key=_BY_POSITION):
        row = _HOLDERS.instance(raw)
        if not row.shared:
            # A page reads without a lock, and may meet a character that is just being deleted.
            if not records[row.id]:
                continue
            row.character = _CHARACTERS.instance(records[row.id][0])
        rows[row.id], sources[row.id] = row, (raw, *records[row.id])

    def characters(ids: Collection[str]) -> dict[str, Character]:
        return {
            pk: _character(sources[pk][0][_NAME], *records[pk], *(tuple(x[pk]) for x in lists))
            for pk in ids
        }

    def inventories(ids: Collection[str]) -> dict[str, _Inventory]:
        return {pk: _things(tuple(raws)) for pk, raws in _ITEMS.about(campaign.id, ids).items()}

    held = OnDemand(rows, inventories)
    things = OnDemand(rows, lambda ids: {pk: each[0] for pk, each in held.among(ids).items()})
    if not campaign.loads_on_demand:
        held.among(rows)
    sheets = dict.fromkeys(pk for pk, row in rows.items() if not row.shared)
    return Party(campaign, rows, OnDemand(sheets, characters), things, _Items(held), sources)


class _Items(Mapping[str, Fields]):
    """Every item's row by its id. Only going through all of them loads every holder."""

    def __init__(self, held: OnDemand[_Inventory]) -> None:
        self.held = held

    def __getitem__(self, item_id: str) -> Fields:
        for _tree, items in self.held.loaded.values():
            if item_id in items:
                return _ITEMS.fields(items[item_id])
        # PostgreSQL cannot even compare a text that holds a NUL.
        for raw in _ITEMS.where("id", item_id) if item_id.isalnum() else ():
            return _ITEMS.fields(self.held[raw[_HOLDER]][1][item_id])
        raise KeyError(item_id)

    def __iter__(self) -> Iterator[str]:
        return (pk for _tree, items in self.held.among(self.held).values() for pk in items)

    def __len__(self) -> int:
        return sum(1 for _pk in self)


def items_of(party: Party, holder_ids: Collection[str]) -> dict[str, Fields]:
    """The rows of these holders' items, as the party was loaded."""
    if not isinstance(party.items, _Items):
        return {pk: row for pk, row in party.items.items() if row["holder_id"] in holder_ids}
    found = party.items.held.among(holder_ids).values()
    return {pk: _ITEMS.fields(raw) for _tree, items in found for pk, raw in items.items()}


def things_as_loaded(party: Party, holder_id: str) -> Things:
    """Those that match `items_of`, whatever `Party.with_things` has put in their place since."""
    return party.items.held[holder_id][0] if isinstance(party.items, _Items) else ()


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
def _item(raw: Raw) -> Thing:
    """Without its contents. The versions of an inventory share what has not changed."""
    return thing_from(_ITEMS.fields(raw), ())


@cached(LRUCache(REMEMBERED_ITEMS, getsizeof=lambda built: len(built[1]) + 1), lock=Lock())
def _things(raws: Raws) -> _Inventory:
    inside: dict[str | None, list[Thing]] = defaultdict(list)
    raws = tuple(sorted(raws, key=itemgetter(_POSITION, 0)))
    for raw in raws:
        if (thing := _item(raw)).quantity:
            inside[raw[_CONTAINER]].append(thing)

    def contents(container_id: str | None) -> Things:
        return tuple(
            replace(thing, contents=contents(thing.id)) if thing.id in inside else thing
            for thing in inside.get(container_id, ())
        )

    return contents(None), {raw[0]: raw for raw in raws}
