"""Several days on the road in one step, judged day by day."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from rules.days import Outcome, Traveller, pass_day
from rules.exhaustion import DEADLY_LEVEL
from rules.house_rules import HouseRules
from rules.stacks import all_added, replaced, split
from rules.supplies import Stock, Supply
from rules.things import Kind, Thing, walk

EVERYONE = "all"
FEED = "animal-feed"


@dataclass(frozen=True)
class Catering:
    """Who needs none of their own food or water: holders' ids, or EVERYONE."""

    food: frozenset[str] = frozenset()
    water: frozenset[str] = frozenset()

    def provides(self, holder_id: str) -> frozenset[Supply]:
        named = {Supply.FOOD: self.food, Supply.WATER: self.water}
        return frozenset(each for each in Supply if named[each] & {holder_id, EVERYONE})


@dataclass(frozen=True)
class Want:
    """One traveller goes short on one day."""

    holder_id: str
    day: int
    supply: Supply
    levels: int  # of exhaustion, for the GM to confirm
    dc: int | None = None


@dataclass(frozen=True)
class Journey:
    travellers: tuple[Traveller, ...]  # as they arrive
    shared: tuple[Stock, ...]
    eaten: int
    drunk: int
    wants: tuple[Want, ...]  # the earliest first


def travel(
    travellers: Sequence[Traveller], shared: Sequence[Stock], house: HouseRules, days: range
) -> Journey:
    """Each proposed level counts from the next day on, and none follows the deadly one."""
    walking = [replace(each, stock=_provisions(each.stock)) for each in travellers]
    stores = list(map(_provisions, shared))
    eaten = drunk = 0
    wants: list[Want] = []
    for number in days:
        day = pass_day(walking, stores, house)
        stores = list(map(_tidied, day.shared))
        for at, outcome in enumerate(day.outcomes):
            eaten, drunk = eaten + outcome.eaten, drunk + outcome.drunk
            walking[at], wanted = _next_morning(walking[at], outcome, number)
            wants += wanted
    arrived = (
        replace(now, stock=_with_gear(now.stock, then.stock))
        for now, then in zip(walking, travellers, strict=True)
    )
    kept = map(_with_gear, stores, shared)
    return Journey(tuple(arrived), tuple(kept), eaten, drunk, tuple(wants))


def feed(stocks: Sequence[Stock], portions: int) -> tuple[list[Stock], int]:
    """The stocks, drawn on in their order, and how many of the portions they had."""
    after, wanted = [], portions
    for stock in stocks:
        things = stock.things
        for sack in [thing for thing in walk(things) if thing.key == FEED and not thing.contents]:
            if count := min(wanted, sack.quantity):
                things, wanted = replaced(things, sack, split(sack, count)[0]), wanted - count
        after.append(replace(stock, things=things))
    return after, portions - wanted


def _next_morning(traveller: Traveller, outcome: Outcome, day: int) -> tuple[Traveller, list[Want]]:
    exhaustion, wants = traveller.exhaustion, []
    for supply, short, levels, dc in (
        (Supply.FOOD, outcome.rations_short, outcome.hunger_levels, None),
        (Supply.WATER, outcome.drinks_short, outcome.thirst_levels, outcome.thirst_dc),
    ):
        if short:
            proposed = max(0, min(levels, DEADLY_LEVEL - exhaustion))
            wants.append(Want(traveller.stock.id, day, supply, proposed, dc))
            exhaustion += proposed
    stock, hungry = _tidied(outcome.stock), outcome.hungry_half_days
    return replace(traveller, stock=stock, exhaustion=exhaustion, hungry_half_days=hungry), wants


def _holds_provisions(thing: Thing) -> bool:
    return any(each.kind in (Kind.RATION, Kind.WATERSKIN) for each in walk([thing]))


def _provisions(stock: Stock) -> Stock:
    """Without the gear, which each day would search again."""
    return replace(stock, things=tuple(filter(_holds_provisions, stock.things)))


def _with_gear(provisions: Stock, whole: Stock) -> Stock:
    if provisions == _provisions(whole):
        return whole
    gear = (thing for thing in whole.things if not _holds_provisions(thing))
    return replace(provisions, things=(*gear, *provisions.things))


def _tidied(stock: Stock) -> Stock:
    """A waterskin that has just been emptied joins the other empty ones."""

    def tidy(things: tuple[Thing, ...]) -> tuple[Thing, ...]:
        emptied = [t for t in things if t.kind == Kind.WATERSKIN and not t.uses and not t.id]
        others = (t for t in things if not any(t is skin for skin in emptied))
        kept = tuple(replace(t, contents=tidy(t.contents)) if t.contents else t for t in others)
        return all_added(kept, emptied) if emptied else kept

    return replace(stock, things=tidy(stock.things))
