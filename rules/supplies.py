"""One holder's food and water."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum

from rules.inventory import RATION_BOX
from rules.phrases import Refusal
from rules.stacks import added, loose_first, replaced, spend_use, split
from rules.things import Kind, Thing, walk

SKIN_DRINKS = 5
MOST_POURED = 100


class Supply(StrEnum):
    FOOD = "food"
    WATER = "water"


@dataclass(frozen=True)
class Stock:
    """What a holder has. In a changed stock, a stack without an id is a new one."""

    things: tuple[Thing, ...]
    water: int | None = None  # the free waterskin; None for a holder without supply storage
    id: str = ""


def rations(things: Iterable[Thing]) -> int:
    """At any depth."""
    return loose_rations(walk(things))


def loose_rations(things: Iterable[Thing]) -> int:
    return sum(thing.quantity for thing in things if thing.kind == Kind.RATION)


def drinks(things: Iterable[Thing], water: int = 0) -> int:
    """In the free waterskin and all further ones, at any depth."""
    return water + sum((skin.uses or 0) * skin.quantity for skin in _skins(things))


def amount(stock: Stock, supply: Supply) -> int:
    if supply == Supply.FOOD:
        return rations(stock.things)
    return drinks(stock.things, stock.water or 0)


def storage_room(stock: Stock, supply: Supply) -> int:
    """How many more the ration box or the free waterskin takes."""
    if stock.water is None:
        return 0
    if supply == Supply.FOOD:
        return max(0, RATION_BOX - loose_rations(stock.things))
    return SKIN_DRINKS - stock.water


def meal_source(things: tuple[Thing, ...]) -> Thing:
    """The box before the bags."""
    for thing in loose_first(things):
        if thing.kind == Kind.RATION:
            return thing
    raise Refusal("supplies.no_food")


def drink_source(things: tuple[Thing, ...]) -> Thing:
    """Of the further waterskins, the one that is nearest to empty."""
    skins = [skin for skin in _skins(things) if skin.uses]
    if not skins:
        raise Refusal("supplies.no_water")
    return min(skins, key=lambda skin: skin.uses or 0)


def consume(stock: Stock, supply: Supply) -> Stock:
    """The stock after one meal or one drink."""
    if supply == Supply.FOOD:
        return _take_ration(stock, meal_source(stock.things))[0]
    if stock.water:
        return replace(stock, water=stock.water - 1)
    return _take_drink(stock)


def refill(stock: Stock, supply: Supply) -> Stock:
    """The box or the free waterskin filled from what the holder has besides."""
    if not storage_room(stock, supply):
        raise Refusal("supplies.box_full" if supply == Supply.FOOD else "supplies.skin_full")
    filled = topped_up(stock, supply)
    if filled == stock:
        raise Refusal(
            "supplies.no_spare_food" if supply == Supply.FOOD else "supplies.no_spare_water"
        )
    return filled


def topped_up(stock: Stock, supply: Supply) -> Stock:
    """As `refill`, but content with nothing to do."""
    for _ in range(storage_room(stock, supply)):
        if supply == Supply.WATER and drinks(stock.things):
            stock = _pour_in(_take_drink(stock))
        if supply == Supply.FOOD and (stowed := _stowed_rations(stock.things)):
            stock = _box(*_take_ration(stock, stowed[0]))
    return stock


def hand_over(giver: Stock, taker: Stock, supply: Supply) -> tuple[Stock, Stock]:
    """Both after one ration or drink has changed hands. Water needs a skin with room."""
    if supply == Supply.FOOD:
        giver, ration = _take_ration(giver, meal_source(giver.things))
        return giver, _box(taker, ration)
    return consume(giver, supply), _pour_in(taker)


def pour(giver: Stock, taker: Stock, count: int) -> tuple[Stock, Stock]:
    """Both after that many drinks have changed hands."""
    if count > MOST_POURED:
        raise Refusal("stack.bad_quantity", most=MOST_POURED)
    for _ in range(count):
        giver, taker = hand_over(giver, taker, Supply.WATER)
    return giver, taker


def fill_skins(stock: Stock) -> Stock:
    """Every waterskin full, as at a well."""
    things = stock.things
    for skin in _skins(things):
        things = replaced(things, skin, replace(skin, uses=_skin_size(skin)))
    return replace(stock, things=things, water=None if stock.water is None else SKIN_DRINKS)


def _skins(things: Iterable[Thing]) -> list[Thing]:
    return [thing for thing in walk(things) if thing.kind == Kind.WATERSKIN]


def _skin_size(skin: Thing) -> int:
    return skin.max_uses or SKIN_DRINKS


def _stowed_rations(things: tuple[Thing, ...]) -> list[Thing]:
    return [t for bag in things for t in walk(bag.contents) if t.kind == Kind.RATION]


def _take_ration(stock: Stock, stack: Thing) -> tuple[Stock, Thing]:
    rest, ration = split(stack, 1)
    return replace(stock, things=replaced(stock.things, stack, rest)), replace(ration, id="")


def _box(stock: Stock, ration: Thing) -> Stock:
    return replace(stock, things=added(stock.things, ration))


def _take_drink(stock: Stock) -> Stock:
    skin = drink_source(stock.things)
    return replace(stock, things=replaced(stock.things, skin, *spend_use(skin)))


def _pour_in(stock: Stock) -> Stock:
    if storage_room(stock, Supply.WATER):
        return replace(stock, water=(stock.water or 0) + 1)
    open_skins = [skin for skin in _skins(stock.things) if (skin.uses or 0) < _skin_size(skin)]
    if not open_skins:
        raise Refusal("supplies.no_skin")
    skin = max(open_skins, key=lambda skin: skin.uses or 0)
    rest, one = split(skin, 1)
    fuller = replace(one, uses=(one.uses or 0) + 1)
    return replace(stock, things=replaced(stock.things, skin, rest, fuller))
