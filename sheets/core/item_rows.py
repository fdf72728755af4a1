"""Writes holders' trees of things to their rows, touching only the rows that differ."""

from collections.abc import Iterator, Mapping
from itertools import count
from typing import Any

from campaigns.journal.differences import confined_to
from campaigns.journal.writes import update_rows
from campaigns.models import new_id
from rules.inventory import FREE_STORAGE
from rules.things import Things, walk
from sheets.core.facts import Fields, item_fields
from sheets.core.holdings import Party
from sheets.core.loader import items_of, things_as_loaded
from sheets.models import Item


def write_things(party: Party, trees: Mapping[str, Things]) -> None:
    old = items_of(party, trees)
    wanted = _wanted_rows(old, trees, _unchanged(party, trees))
    for pk, row in old.items():
        container = row["container_id"]
        if pk not in wanted and _is_supply(row) and (container is None or container in wanted):
            holder_id = wanted[container]["holder_id"] if container else row["holder_id"]
            wanted[pk] = {"quantity": 0, "holder_id": holder_id}

    gone = old.keys() - wanted.keys()
    bags = {pk for pk in gone if old[pk]["capacity"] is not None}
    positions = count(max((row["position"] for row in old.values()), default=0) + 1)
    with confined_to(Item, trees):
        Item.objects.bulk_create(
            Item(id=pk, campaign=party.campaign, position=next(positions), **values)
            for pk, values in wanted.items()
            if pk not in old
        )
        changed = {
            pk: {name: value for name, value in wanted[pk].items() if old[pk][name] != value}
            for pk in wanted.keys() & old.keys()
            if wanted[pk] is not old[pk]
        }
        update_rows(Item, changed)
        # Last, or deleting a bag would take along what has just left it.
        if gone and not bags:
            Item.objects.filter(pk__in=gone).delete()
    # After an undo, a used-up stack in a bag may still name the bag's former holder.
    if bags:
        Item.objects.filter(pk__in=gone).delete()


def _unchanged(party: Party, trees: Mapping[str, Things]) -> set[str]:
    """The loose things that are still the very ones that were loaded, with all that they hold."""
    found = set()
    for holder_id, things in trees.items():
        loaded = set(map(id, things_as_loaded(party, holder_id)))
        found |= {thing.id for thing in things if id(thing) in loaded}
    return found


def _wanted_rows(
    old: Mapping[str, Fields], trees: Mapping[str, Things], unchanged: set[str]
) -> dict[str, Fields]:
    held = {thing.id for things in trees.values() for thing in walk(things)}
    spare = [pk for pk, row in old.items() if _is_supply(row) and pk not in held]

    def place(things: Things, holder_id: str, container: str | None) -> Iterator[tuple[str, Any]]:
        for thing in things:
            if thing.id in unchanged and container is None:
                yield from ((each.id, old[each.id]) for each in walk([thing]))
                continue
            values = item_fields(thing) | {"holder_id": holder_id, "container_id": container}
            pk = thing.id if thing.id in old else ""
            # Coins and rations move as counts: each place keeps its own row.
            if _is_supply(values) and not (pk and _place(old[pk]) == _place(values)):
                pk = next((each for each in spare if _is_like(old[each], values)), "")
                if pk:
                    spare.remove(pk)
            pk = pk or new_id()
            yield pk, values
            yield from place(thing.contents, holder_id, pk)

    return {pk: row for holder, things in trees.items() for pk, row in place(things, holder, None)}


def _is_supply(row: Fields) -> bool:
    return row["kind"] in FREE_STORAGE


def _place(row: Fields) -> str:
    return str(row["container_id"] or row["holder_id"])


def _is_like(row: Fields, values: Fields) -> bool:
    same = (row[k] == v for k, v in values.items() if k not in ("quantity", "holder_id"))
    return _place(row) == _place(values) and all(same)
