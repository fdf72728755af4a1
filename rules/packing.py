"""Which things should go where, so that nobody is Encumbered."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import cache

from rules import catalogue, resource_dice, stacks
from rules.catalogue import Category
from rules.containers import is_magical_container, room_in
from rules.inventory import FREE_STORAGE, SLOT, Carrying, Load, bulk_of, carried, contents_bulk
from rules.tables import rows
from rules.things import ArmorKind, Kind, Thing, Things, walk

MOST_MOVES = 100  # for one holder
BEHIND = ""  # the target of what nobody has room for


class Importance(IntEnum):
    """What goes first."""

    SPARE = 0
    CAMP = 1
    GEAR = 2
    TOOLS = 3
    ARMS = 4
    DEAR = 5


_FOCUSES = (Category.ARCANE_FOCUS, Category.DRUIDIC_FOCUS, Category.HOLY_SYMBOL)
_RANKS = {
    **dict.fromkeys((Category.TOOL, Category.INSTRUMENT, *_FOCUSES), Importance.TOOLS),
    Category.TACK: Importance.CAMP,
}


@dataclass(frozen=True)
class Bearer:
    id: str
    things: Things  # each with an id: see `numbered`
    carrying: Carrying
    is_character: bool = True  # has supply storage, and things that it cannot do without


@dataclass(frozen=True)
class Move:
    source: str
    thing: Thing
    count: int
    target: str  # a bearer, one of the source's own magical containers, or BEHIND

    @property
    def piece_bulk(self) -> int:
        return bulk_of(replace(self.thing, quantity=1))


@dataclass(frozen=True)
class Proposal:
    moves: tuple[Move, ...]
    over: Mapping[str, int]  # by bearer: the bulk that is still too much, all of it needed


def propose(loaded: Sequence[Bearer], takers: Sequence[Bearer]) -> Proposal:
    """Few moves, the least needed things first, that encumber none of the `takers`.

    A bearer's own magical bag is filled first, then the takers in their order. A stack is only
    shared out if none of them has room for it whole.
    """
    rooms = {taker.id: taker.carrying.room for taker in takers}
    moves, over = [], {}
    for bearer in loaded:
        going, excess = shed(bearer)
        bags = {bag.id: room_in(bag) for bag in bearer.things if is_magical_container(bag)}
        # What is needed most stays nearest.
        for move in reversed(going):
            plain = move.thing.capacity is None
            moves += (plain and _place_whole(move, bags)) or _place(move, rooms)
        if excess > 0:
            over[bearer.id] = excess
    return Proposal(tuple(reversed(moves)), over)


def numbered(things: Things, prefix: str = "new") -> Things:
    """The things with made-up ids, for those that are not stored yet."""
    named = (replace(thing, id=f"{prefix}-{at}") for at, thing in enumerate(things))
    return tuple(replace(thing, contents=numbered(thing.contents, thing.id)) for thing in named)


def shed(bearer: Bearer) -> tuple[list[Move], int]:
    """What goes, and the bulk that is too much even then.

    Whole stacks go until the load is fine. Then what there is room for again comes back.
    """
    limit = bearer.carrying.limit
    if limit is None or bearer.carrying.load == Load.FINE:
        return [], 0

    def load(things: Things) -> int:
        return carried(things, free_storage=bearer.is_character).value

    things, used = bearer.things, load(bearer.things)
    most = limit.value * SLOT - (bearer.carrying.used.value - used)
    taken: list[Move] = []
    for move in spare(bearer)[:MOST_MOVES]:
        if used <= most:
            break
        rest = stacks.split(move.thing, move.count)[0]
        lighter = stacks.replaced(things, move.thing, rest)
        if (now := load(lighter)) < used:
            things, used = lighter, now
            taken.append(move)
    going = []
    for move in reversed(taken):
        back = min(move.count, max(0, most - used) // move.piece_bulk)
        used += back * move.piece_bulk
        if back < move.count:
            going.append(replace(move, count=move.count - back))
    return going[::-1], max(0, used - most)


def spare(bearer: Bearer) -> list[Move]:
    """What could go, the least needed first."""
    return _spare_of(bearer, _weighing(bearer.things))


def spare_bags(bearer: Bearer) -> list[Move]:
    """The bags whose contents `spare` lists, if they could also go whole."""
    return _spare_of(bearer, _full_bags(bearer.things))


def _spare_of(bearer: Bearer, things: Iterable[Thing]) -> list[Move]:
    kept = _kept(bearer.things) if bearer.is_character else Counter()
    moves = (
        Move(bearer.id, thing, thing.quantity - kept[thing.id], BEHIND)
        for thing in things
        if not any(kept[inner.id] for inner in walk(thing.contents))
    )
    return sorted(
        (move for move in moves if move.count and move.piece_bulk),
        key=lambda move: (
            importance(move.thing),
            move.thing.cost_cp if move.thing.kind == Kind.COIN else 0,
            -move.count * move.piece_bulk,
        ),
    )


def _weighing(things: Things) -> Iterator[Thing]:
    for thing in things:
        yield from _weighing(thing.contents) if _weighs_its_contents(thing) else [thing]


def _full_bags(things: Things) -> Iterator[Thing]:
    for bag in filter(_weighs_its_contents, things):
        yield bag
        yield from _full_bags(bag.contents)


def _weighs_its_contents(thing: Thing) -> bool:
    """A backpack weighs what is in it, and a chest or a magical bag weighs itself."""
    return not thing.magical and contents_bulk(thing) > thing.bulk


def _kept(things: Things) -> Counter[str]:
    """By id: the pieces that stay, whatever they weigh."""
    everything = stacks.loose_first(things)
    shot = {thing.weapon.ammunition for thing in everything if thing.weapon}
    kept: Counter[str] = Counter()
    met: Counter[str] = Counter()
    for thing in sorted(everything, key=_merit, reverse=True):
        kept[thing.id] = int(thing.worn or thing.attuned or bool(thing.flame))
        if need := _need(thing, shot):
            missing = FREE_STORAGE.get(thing.kind, 1) - met[need]
            kept[thing.id] = max(kept[thing.id], min(thing.quantity, missing))
            met[need] += kept[thing.id]
    return kept


def _merit(thing: Thing) -> tuple[bool, int, int, int]:
    die = resource_dice.rank(thing.die) if thing.die else 0
    return thing.worn, thing.bonus, die, thing.cost_cp or 0


def _need(thing: Thing, shot: set[str]) -> str:
    """What the thing is good for, if a character should not be left without that."""
    if thing.kind == Kind.AMMUNITION:
        return thing.key if thing.key in shot else ""
    if thing.kind in FREE_STORAGE or thing.kind == Kind.WEAPON:
        return thing.kind
    if thing.armor:
        return "" if thing.armor.kind == ArmorKind.SHIELD else thing.kind
    if thing.healing:
        return "healing"
    if (entry := catalogue.find(thing.key)) and entry.category in _FOCUSES:
        return entry.category
    return _listed().get(thing.key, {}).get("need", "")


def importance(thing: Thing) -> Importance:
    """A bag matters as much as the most important thing in it."""
    return max(map(_rank, walk([thing])))


def _rank(thing: Thing) -> Importance:
    # A slot of copper is worth less than most gear.
    if thing.kind == Kind.COIN and thing.cost_cp == 1:
        return Importance.SPARE
    if thing.magical or thing.needs_attunement or thing.healing or thing.kind == Kind.COIN:
        return Importance.DEAR
    if thing.armor or thing.kind in (Kind.WEAPON, Kind.AMMUNITION):
        return Importance.ARMS
    if thing.kind == Kind.RATION:
        return Importance.CAMP
    if row := _listed().get(thing.key):
        return Importance[row["rank"].upper()]
    # What the catalogue does not know may be what the story is about.
    entry = catalogue.find(thing.key)
    return _RANKS.get(entry.category, Importance.GEAR) if entry else Importance.TOOLS


def _place_whole(move: Move, rooms: dict[str, int] | dict[str, int | None]) -> list[Move]:
    bulk = move.count * move.piece_bulk
    for target, room in rooms.items():
        if room is None or room >= bulk:
            if room is not None:
                rooms[target] = room - bulk
            return [replace(move, target=target)]
    return []


def _place(move: Move, rooms: dict[str, int | None]) -> list[Move]:
    if whole := _place_whole(move, rooms):
        return whole
    shares, left = [], move.count
    for room in list(rooms.values()):
        if count := min(left, max(0, room or 0) // move.piece_bulk):
            shares += _place_whole(replace(move, count=count), rooms)
            left -= count
    return [*shares, replace(move, count=left)] if left else shares


@cache
def _listed() -> dict[str, dict[str, str]]:
    return {row["key"]: row for row in rows("packing")}
