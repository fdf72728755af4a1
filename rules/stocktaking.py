"""The party's things taken together: what sort each is, and how much there is in all."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from rules import catalogue, flames, supplies
from rules.effects.gathering import effects_of_thing
from rules.effects.terms import LIGHT
from rules.inventory import SLOT, bulk_as_carried, supply_bulks
from rules.journeys import FEED
from rules.phrases import Phrase
from rules.supplies import Stock, Supply
from rules.things import Kind, Thing

# In copper for each slot: from here on, a made-up thing with no other use counts as a valuable.
PRECIOUS = 2500
COINS = ("coins", "")
WATER = ("drinks", "water")

Identity = tuple[str, str]


class Sort(StrEnum):
    LIGHT = "light"
    HEALING = "healing"
    MAGIC = "magic"
    FOOD = "food"
    VALUABLES = "valuables"


class Order(StrEnum):
    NAME = "name"
    BULK = "bulk"
    WORTH = "worth"


def is_of(thing: Thing, sort: Sort) -> bool:
    match sort:
        case Sort.LIGHT:
            return flames.is_source(thing) or thing.key in _FOR_LIGHT or _glows(thing)
        case Sort.HEALING:
            return bool(thing.healing) or thing.key == catalogue.HEALERS_KIT
        case Sort.MAGIC:
            return bool(thing.magical or thing.magic)
        case Sort.FOOD:
            return thing.kind in (Kind.RATION, Kind.WATERSKIN) or thing.key == FEED
        case _:
            return thing.kind == Kind.COIN or _is_valuable(thing)


_FOR_LIGHT = (flames.OIL, "tinderbox")


def _glows(thing: Thing) -> bool:
    return any(each.targets.intersection(LIGHT) for each in effects_of_thing(thing))


def _is_valuable(thing: Thing) -> bool:
    if entry := catalogue.find(thing.key):
        return entry.category == catalogue.Category.VALUABLE
    worth = (thing.cost_cp or 0) * SLOT
    return thing.kind == Kind.GEAR and not thing.magical and worth >= PRECIOUS * max(thing.bulk, 1)


def identity(kind: str, key: str, name: str) -> Identity:
    """Equal for things that are counted together. All coins are one thing: money."""
    return COINS if kind == Kind.COIN else (key, name.casefold())


def amount(kind: str, quantity: int, cost_cp: int | None) -> int:
    """Pieces, but copper for coins."""
    return quantity * (cost_cp or 0) if kind == Kind.COIN else quantity


@dataclass(frozen=True)
class Stack:
    holder_id: str
    thing: Thing  # without its contents
    bulk: int  # what it adds to its holder's load
    depth: int  # in how many containers it lies

    @property
    def identity(self) -> Identity:
        return identity(self.thing.kind, self.thing.key, self.thing.name)

    @property
    def amount(self) -> int:
        return amount(self.thing.kind, self.thing.quantity, self.thing.cost_cp)


def stacks_of(holder_id: str, things: Sequence[Thing], *, free_storage: bool) -> list[Stack]:
    """What is worn first, and each container last with its contents after it."""
    stored = supply_bulks(things, free_storage=free_storage)

    def level(here: Sequence[Thing], depth: int, *, weighs: bool) -> Iterator[Stack]:
        for thing in sorted(here, key=lambda each: (not each.worn, bool(each.contents))):
            bare = replace(thing, contents=()) if thing.contents else thing
            bulk = stored.get(thing.id, bulk_as_carried(bare))
            yield Stack(holder_id, bare, bulk if weighs else 0, depth)
            yield from level(thing.contents, depth + 1, weighs=weighs and not thing.magical)

    return list(level(things, 0, weighs=True))


def water_of(stock: Stock) -> list[Stack]:
    """The drinks in all skins as one stack, to be found and summed. It is nothing to be moved."""
    count = supplies.amount(stock, Supply.WATER)
    water = Thing("Water", "Wasser", f"water-{stock.id}", WATER[0], Kind.WATERSKIN, count)
    return [Stack(stock.id, water, 0, 0)] if count else []


@dataclass(frozen=True)
class Lot:
    """All stacks of one thing. The sums are of those at hand."""

    label: Phrase
    is_money: bool
    stacks: Sequence[Stack]
    amount: int
    bulk: int
    worth: int | None
    worth_per_slot: int | None


def lots_of(stacks: Iterable[Stack], at_hand: Mapping[str, bool]) -> list[Lot]:
    alike: dict[Identity, list[Stack]] = defaultdict(list)
    for stack in stacks:
        alike[stack.identity].append(stack)
    return [_lot(each, at_hand) for each in alike.values()]


def _lot(stacks: Sequence[Stack], at_hand: Mapping[str, bool]) -> Lot:
    near = [stack for stack in stacks if at_hand[stack.holder_id]]
    # What only lies elsewhere still has a worth for its bulk, by which to choose what to take.
    judged = [stack.thing for stack in near or stacks if stack.thing.cost_cp is not None]
    worth = sum((thing.cost_cp or 0) * thing.quantity for thing in judged)
    packed = sum(thing.bulk * thing.quantity for thing in judged)
    is_money = stacks[0].identity == COINS
    return Lot(
        label=Phrase("stock.coins") if is_money else stacks[0].thing.label,
        is_money=is_money,
        stacks=stacks,
        amount=sum(stack.amount for stack in near),
        bulk=sum(stack.bulk for stack in near),
        worth=worth if judged and near else None,
        worth_per_slot=worth * SLOT // packed if packed else None,
    )


def ordered(lots: Sequence[Lot], order: Order) -> list[Lot]:
    """Lots that tie keep their order, which the caller makes that of their names."""
    if order == Order.BULK:
        return sorted(lots, key=lambda lot: -lot.bulk)
    if order == Order.WORTH:
        # What has a price but takes no room leads. What has none comes last, and so do mere bags.
        return sorted(
            lots,
            key=lambda lot: (
                not (lot.worth_per_slot or (lot.worth and lot.stacks[0].thing.capacity is None)),
                lot.worth_per_slot is not None,
                -(lot.worth_per_slot or 0),
            ),
        )
    return list(lots)
