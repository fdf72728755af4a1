"""Slots, bulk and load. Limits are whole slots; all bulk is in hundredths of a slot."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from rules.figures import Figure
from rules.phrases import Phrase, Refusal, bulk
from rules.resource_dice import EMPTY
from rules.sizes import Size
from rules.things import Kind, Thing

SLOT = 100
RATION_BOX = 5
PURSE = 100
MOST_BULK = 100_000 * SLOT

BASE_SLOTS = dict(zip(Size, (6, 14, 18, 22, 30, 46), strict=True))
SLOTS_PER_MODIFIER = dict(zip(Size, (1, 1, 1, 2, 4, 8), strict=True))
BODY_SLOTS = dict(zip(Size, (5, 10, 20, 40, 80, 160), strict=True))
FREE_STORAGE = {Kind.RATION: RATION_BOX, Kind.COIN: PURSE}


class Load(StrEnum):
    FINE = "fine"
    ENCUMBERED = "encumbered"
    OVERLOADED = "overloaded"


@dataclass(frozen=True)
class Carrying:
    """A holder's load against its limit. A pile has no limit."""

    limit: Figure | None
    maximum: int | None
    used: Figure
    load: Load

    @property
    def room(self) -> int | None:
        """The bulk left before Encumbered; negative past it."""
        return None if self.limit is None else self.limit.value * SLOT - self.used.value


def slot_limit(size: Size, str_mod: int, con_mod: int, *, powerful_build: bool = False) -> Figure:
    row = size.shifted(1) if powerful_build else size
    modifier, factor = max(str_mod, con_mod), SLOTS_PER_MODIFIER[row]
    ability = Phrase("slots.con") if con_mod > str_mod else Phrase("slots.str")
    if str_mod == con_mod:
        ability = Phrase("slots.str_or_con")
    if factor > 1:
        ability = Phrase("slots.times", factor=factor, ability=ability)
    return (
        Figure.base(BASE_SLOTS[size], size.label)
        .add(BASE_SLOTS[row] - BASE_SLOTS[size], Phrase("slots.powerful_build", size=row.label))
        .add(modifier * factor, ability)
    )


def maximum(limit: int) -> int:
    return limit * 3 // 2


def load(limit: int, carried: int) -> Load:
    if carried <= limit * SLOT:
        return Load.FINE
    return Load.ENCUMBERED if carried <= maximum(limit) * SLOT else Load.OVERLOADED


def carrying(limit: Figure | None, used: Figure) -> Carrying:
    if limit is None:
        return Carrying(None, None, used, Load.FINE)
    return Carrying(limit, maximum(limit.value), used, load(limit.value, used.value))


def bulk_of(thing: Thing) -> int:
    """The whole stack with its contents, as it counts when packed or handed over."""
    used_up = thing.kind == Kind.AMMUNITION and thing.die == EMPTY
    own = 0 if used_up else thing.bulk * thing.quantity
    return own if thing.magical or not thing.contents else max(own, contents_bulk(thing))


def contents_bulk(container: Thing) -> int:
    return sum(map(bulk_of, container.contents))


def bulk_as_carried(thing: Thing) -> int:
    """The bulk of a thing that is not stowed: the one piece of attire being worn is free."""
    if thing.worn and thing.kind == Kind.ATTIRE:
        return bulk_of(replace(thing, quantity=thing.quantity - 1))
    return bulk_of(thing)


def overflow(things: Iterable[Thing], kind: Kind, *, free_storage: bool) -> int:
    """The bulk of the loose rations or coins that the box or purse does not hold."""
    return sum(past for _stack, past in _past_storage(things, kind, free_storage=free_storage))


def supply_bulks(things: Sequence[Thing], *, free_storage: bool) -> dict[str, int]:
    """What each loose stack of rations or coins adds to the load, by its id."""
    return {
        stack.id: past
        for kind in FREE_STORAGE
        for stack, past in _past_storage(things, kind, free_storage=free_storage)
    }


def _past_storage(
    things: Iterable[Thing], kind: Kind, *, free_storage: bool
) -> Iterator[tuple[Thing, int]]:
    free = FREE_STORAGE[kind] if free_storage else 0
    for stack in sorted((t for t in things if t.kind == kind), key=lambda t: -t.bulk):
        stored = min(free, stack.quantity)
        free -= stored
        yield stack, (stack.quantity - stored) * stack.bulk


def carried(things: Iterable[Thing], *, free_storage: bool, burden: int = 0) -> Figure:
    loose = tuple(things)
    gear = [thing for thing in loose if thing.kind not in FREE_STORAGE]
    rations = Phrase("carried.rations_past_box" if free_storage else "carried.rations")
    coins = Phrase("carried.coins_past_purse" if free_storage else "carried.coins")
    return (
        Figure(0)
        .add(sum(bulk_as_carried(t) for t in gear if not t.armor), Phrase("carried.gear"))
        .add(sum(bulk_as_carried(t) for t in gear if t.armor), Phrase("carried.armor"))
        .add(overflow(loose, Kind.RATION, free_storage=free_storage), rations)
        .add(overflow(loose, Kind.COIN, free_storage=free_storage), coins)
        .add(burden, Phrase("carried.creatures"))
    )


def body_bulk(size: Size, carried: int, *, dragged: bool = False) -> int:
    """What a creature counts for its bearer. Dragging halves it, down to a whole slot."""
    whole = max(BODY_SLOTS[size] * SLOT, carried)
    return whole // (2 * SLOT) * SLOT if dragged else whole


def check_pick_up(name: str | Phrase, before: int, after: Carrying) -> None:
    """Refuse a change that takes the load from `before` up and past the holder's maximum."""
    if after.load == Load.OVERLOADED and after.used.value > before:
        raise Refusal(
            "inventory.over_maximum",
            name=name,
            load=bulk(after.used.value),
            maximum=after.maximum or 0,
        )


def check_bearer(bearer: str, body: str, borne_by: Mapping[str, str]) -> None:
    """Nobody carries themselves. `borne_by` maps each carried creature's id to its bearer's."""
    chain = [bearer]
    while chain[-1] in borne_by and borne_by[chain[-1]] not in chain:
        chain.append(borne_by[chain[-1]])
    if body in chain:
        raise Refusal("inventory.carries_itself")


def value_per_bulk(thing: Thing) -> int | None:
    """Copper for each slot, contents included. None without a price or without bulk."""
    value, packed = value_of(thing), bulk_of(thing)
    return value * SLOT // packed if value is not None and packed else None


def best_value_first(things: Iterable[Thing]) -> list[Thing]:
    """By value per bulk. What takes no room leads, and what has no price comes last."""
    return sorted(
        things, key=lambda t: (not value_of(t), bulk_of(t) > 0, -(value_per_bulk(t) or 0))
    )


def value_of(thing: Thing) -> int | None:
    """The list price of a stack and its contents; None when nothing in it has one."""
    own = None if thing.cost_cp is None else thing.cost_cp * thing.quantity
    prices = [price for price in (own, *map(value_of, thing.contents)) if price is not None]
    return sum(prices) if prices else None


def parse_bulk(text: str) -> int:
    """Hundredths from "2", "0.2", "0,2" or ".2"."""
    # "1,000" may mean a thousand, so a third decimal is refused even when it is 0.
    match = re.fullmatch(r"(?=.*[0-9])([0-9]{0,20})(?:[.,]([0-9]{0,2}))?", text.strip())
    if not match:
        raise Refusal("inventory.bad_bulk")
    hundredths = int(match[1] or 0) * SLOT + int((match[2] or "").ljust(2, "0"))
    if hundredths > MOST_BULK:
        raise Refusal("inventory.too_much_bulk", most=bulk(MOST_BULK))
    return hundredths


def format_bulk(hundredths: int) -> str:
    whole, part = divmod(abs(hundredths), SLOT)
    sign = "-" if hundredths < 0 else ""
    return f"{sign}{whole}.{part:02}".rstrip("0").rstrip(".")
