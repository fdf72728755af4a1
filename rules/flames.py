"""Torches, candles, lamps and lanterns: lighting them, and burning them down.

A thing's `fuel` is the seconds that it has left. At 0 a torch is whole and a lantern is empty.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache

from rules.clock import HOUR, MINUTE, SHORT_STEP
from rules.phrases import Refusal
from rules.stacks import added, loose_first, replaced, split
from rules.tables import rows
from rules.things import Thing, Things, walk

OIL = "oil"
FLASK = 6 * HOUR
ROOM_FOR_OIL = HOUR  # with no more than this left, a lamp takes another flask
MOST_FUEL = FLASK + ROOM_FOR_OIL
LOW = SHORT_STEP


class Flame(StrEnum):
    OUT = ""
    LIT = "lit"
    HOODED = "hooded"


@dataclass(frozen=True)
class LightSource:
    bright: int
    dim: int  # feet beyond the bright light
    seconds: int
    oil: bool
    cone: bool
    hooded_dim: int  # 0: it has no hood


@cache
def sources() -> Mapping[str, LightSource]:
    """By catalogue key, the handiest first."""
    return {
        row["key"]: LightSource(
            int(row["bright"]),
            int(row["dim"]),
            int(row["minutes"]) * MINUTE,
            bool(row["oil"]),
            bool(row["cone"]),
            int(row["hooded_dim"] or 0),
        )
        for row in rows("lights")
    }


def is_source(thing: Thing) -> bool:
    return thing.key in sources() and thing.capacity is None


def source_of(thing: Thing) -> LightSource:
    if not is_source(thing):
        raise Refusal("light.no_source", item=thing.label)
    return sources()[thing.key]


def burning(things: Iterable[Thing]) -> list[Thing]:
    """Nothing burns in a container."""
    return [thing for thing in things if thing.flame and is_source(thing)]


def seconds_in(thing: Thing) -> int:
    source = source_of(thing)
    return thing.fuel if source.oil else thing.fuel or source.seconds


def oil_in(things: Things) -> Thing | None:
    return next((each for each in loose_first(things) if _is_oil(each)), None)


def takes_oil(thing: Thing) -> bool:
    return source_of(thing).oil and thing.fuel <= ROOM_FOR_OIL


def to_light(things: Things) -> list[Thing]:
    """What could burn now: the handiest kind first, and of each what is used most."""
    unlit = (each for each in loose_first(things) if is_source(each) and not each.flame)
    has_oil, kinds = oil_in(things) is not None, list(sources())
    ready = (each for each in unlit if seconds_in(each) or has_oil)
    return sorted(ready, key=lambda each: (kinds.index(each.key), not each.fuel, each.fuel))


def dying_down(things: Things) -> Thing | None:
    """The last of a holder's flames, if it is about to die."""
    last = max(burning(things), key=seconds_in, default=None)
    return last if last and seconds_in(last) <= LOW else None


def next_after(dying: Thing, things: Things) -> Thing | None:
    lasting = [each for each in to_light(things) if not 0 < each.fuel <= LOW]
    return min(lasting, key=lambda each: each.key != dying.key, default=None)


def light(things: Things, thing: Thing) -> tuple[Things, Thing]:
    """One piece of the stack, out of its bag. An empty lamp takes a flask first."""
    if thing.flame:
        raise Refusal("light.burns", item=thing.label)
    rest, piece = split(thing, 1)
    lit = replace(piece, flame=Flame.LIT, fuel=seconds_in(thing) or FLASK)
    things = replaced(things, thing, rest)
    return (*(things if seconds_in(thing) else _without_a_flask(things, thing)), lit), lit


def fill(things: Things, thing: Thing) -> tuple[Things, Thing]:
    if not takes_oil(thing):
        raise Refusal("light.no_room", item=thing.label)
    rest, piece = split(thing, 1)
    filled = replace(piece, fuel=piece.fuel + FLASK)
    return _without_a_flask(replaced(things, thing, rest, filled), thing), filled


def put_out(things: Things, thing: Thing) -> Things:
    _require_burning(thing)
    return added(replaced(things, thing), _out(thing))


def with_hood(things: Things, thing: Thing, *, down: bool) -> Things:
    _require_burning(thing)
    if not source_of(thing).hooded_dim:
        raise Refusal("light.no_hood", item=thing.label)
    return replaced(things, thing, replace(thing, flame=Flame.HOODED if down else Flame.LIT))


def burn(things: Things, seconds: int) -> tuple[Things, list[Thing]]:
    """The things after that time, and those that have burnt out. Only lamps are left of them."""
    dead = []
    for thing in burning(things):
        if (left := seconds_in(thing) - seconds) > 0:
            things = replaced(things, thing, replace(thing, fuel=left))
        else:
            empty = replace(thing, flame=Flame.OUT, fuel=0) if source_of(thing).oil else None
            things = replaced(things, thing, empty)
            dead.append(thing)
    return things, dead


def smothered(things: Things) -> tuple[Things, list[Thing]]:
    """The things with every stowed flame put out, and those that it happened to."""
    stowed = [inner for thing in things for inner in walk(thing.contents) if inner.flame]
    for thing in stowed:
        things = replaced(things, thing, _out(thing))
    for thing in things:
        check_flame(thing)
    return things, stowed


def check_flame(thing: Thing) -> None:
    if thing.flame and thing.quantity > 1:
        raise Refusal("light.one_each", item=thing.label)


def reserve(things: Iterable[Thing]) -> Counter[str]:
    """Seconds by catalogue key, burning one light at a time. Oil needs something to burn in."""
    everything, seconds = list(walk(things)), Counter[str]()
    for thing in filter(is_source, everything):
        seconds[OIL if source_of(thing).oil else thing.key] += seconds_in(thing) * thing.quantity
    if OIL in seconds:
        seconds[OIL] += FLASK * sum(each.quantity for each in filter(_is_oil, everything))
    return +seconds


def is_for_light(thing: Thing) -> bool:
    """Whether it counts in the `reserve`."""
    return is_source(thing) or _is_oil(thing)


def _is_oil(thing: Thing) -> bool:
    return thing.key == OIL and not thing.contents


def _without_a_flask(things: Things, lamp: Thing) -> Things:
    oil = oil_in(things)
    if oil is None:
        raise Refusal("light.no_oil", item=lamp.label)
    return replaced(things, oil, split(oil, 1)[0])


def _require_burning(thing: Thing) -> None:
    if not thing.flame:
        raise Refusal("light.is_out", item=thing.label)


def _out(thing: Thing) -> Thing:
    """One that has lost no time is like the others again."""
    source = sources().get(thing.key)
    is_whole = source and not source.oil and thing.fuel == source.seconds
    return replace(thing, flame=Flame.OUT, fuel=0 if is_whole else thing.fuel)
