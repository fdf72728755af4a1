"""Unpacking an equipment pack."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from rules.containers import room_in
from rules.stacks import separate, split
from rules.supplies import SKIN_DRINKS, Stock, Supply, storage_room
from rules.things import Kind, Thing


@dataclass(frozen=True)
class Unpacked:
    things: tuple[Thing, ...]  # only the new ones: the filled bag, then what stays loose
    water: int | None  # the free waterskin afterwards


def unpack(parts: Sequence[Thing], stock: Stock) -> Unpacked:
    """Supply storage fills first, then the bag, which is the pack's first part."""
    bag, *others = (stack for part in parts for stack in separate(part))
    storage = {
        Kind.RATION: storage_room(stock, Supply.FOOD),
        Kind.WATERSKIN: int(stock.water is not None),
    }
    water = stock.water
    loose = []
    for part in others:
        stored = min(part.quantity, storage.get(part.kind, 0))
        storage[part.kind] = storage.get(part.kind, 0) - stored
        rest = part.quantity - stored
        stowed = min(rest, room_in(bag) // part.bulk) if part.bulk else rest
        if stowed:
            bag = replace(bag, contents=(*bag.contents, split(part, stowed)[1]))
        left = part.quantity - stowed
        if stored and part.kind == Kind.WATERSKIN:
            water, left = SKIN_DRINKS, left - stored
        if left:
            loose.append(split(part, left)[1])
    return Unpacked((bag, *loose), water)
