"""What a use of an item's magic costs it: charges, a roll of its resource die, or a piece."""

from dataclasses import replace

from rules import dice, magic_items, stacks
from rules.dice import Dice
from rules.phrases import Phrase, Refusal
from rules.resource_dice import EMPTY
from rules.things import Thing

# A long absence rolls no more dice than this many dawns would.
_MOST_DAWNS = 30


def left(thing: Thing) -> int | None:
    """None where nothing is counted. A die that is not empty pays for any one use."""
    if thing.die:
        return 0 if thing.die == EMPTY else None
    if thing.uses is None and magic_items.is_single_use(thing):
        return thing.quantity
    return thing.uses


def affords(thing: Thing, count: int) -> bool:
    return (have := left(thing)) is None or count <= have


def check(thing: Thing, count: int) -> None:
    if not affords(thing, count):
        raise Refusal("charges.too_few", item=thing.label, left=left(thing) or 0)


def spent(thing: Thing, count: int) -> tuple[Thing | None, ...]:
    """The stacks that take the place of one without a die."""
    check(thing, count)
    if thing.uses is not None:
        rest, piece = stacks.split(thing, 1)
        return rest, replace(piece, uses=thing.uses - count)
    return (thing,) if left(thing) is None else stacks.split(thing, count)[:1]


def after_the_last(thing: Thing) -> Phrase | None:
    """What the d20 decides. A fragile staff that may also rebound stays a magic weapon."""
    item = magic_items.of(thing)
    traits = item.traits if item else {}
    if "rebound" not in traits:
        return Phrase("magic.last_charge", item=thing.label) if "fragile" in traits else None
    code = "magic.last_charge_either" if "fragile" in traits else "magic.last_charge_rebound"
    return Phrase(code, item=thing.label, dice=traits["rebound"])


def missing(thing: Thing) -> int:
    """Of those that dawn brings back. Nothing but a specialist refills a die."""
    counted = thing.recharge and not thing.die and thing.uses is not None
    return max(0, (thing.max_uses or 0) - (thing.uses or 0)) if counted else 0


def at_dawn(thing: Thing, dawns: int) -> Dice:
    """What so many dawns bring back. It is a plain number where no roll could matter."""
    once = dice.parse(thing.recharge)
    least = once.modifier + sum(t.count * (1 if t.sign > 0 else -t.sides) for t in once.terms)
    if least * dawns >= missing(thing):
        return Dice(modifier=missing(thing))
    times = min(dawns, _MOST_DAWNS)
    terms = tuple(replace(term, count=term.count * times) for term in once.terms)
    return Dice(terms, once.modifier * times)


def recharged(thing: Thing, count: int) -> Thing:
    return replace(thing, uses=(thing.uses or 0) + max(0, min(count, missing(thing))))
