"""What things cost and fetch, unless a price is haggled. All in copper."""

from rules.phrases import Refusal
from rules.resource_dice import refill_price, refill_targets
from rules.things import Kind, Thing


def check_tradable(thing: Thing) -> None:
    if thing.kind == Kind.COIN:
        raise Refusal("trade.coins")
    if thing.contents:
        raise Refusal("trade.not_empty", name=thing.label)


def list_price(thing: Thing, count: int = 1) -> int:
    if thing.cost_cp is None:
        raise Refusal("trade.no_price", name=thing.label)
    return thing.cost_cp * count


def sale_price(thing: Thing, count: int, *, treasure: bool = False) -> int:
    """Equipment fetches half, rounded down. Gems, art and trade goods keep their value."""
    return list_price(thing, count) // (1 if treasure else 2)


def check_refill(thing: Thing, target: str) -> None:
    if not thing.die or target not in refill_targets(thing):
        raise Refusal("trade.no_refill", name=thing.label)


def refill_cost(thing: Thing, target: str) -> int:
    return refill_price(thing.die, target, list_price(thing)).cost_cp
