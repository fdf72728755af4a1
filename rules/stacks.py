"""Joining and parting stacks."""

from collections.abc import Iterable
from dataclasses import replace

from rules.phrases import Refusal
from rules.things import Thing, walk

MOST_QUANTITY = 1_000_000
MOST_SEPARATE = 100


def stackable(thing: Thing) -> bool:
    if thing.flame:
        return False
    return not (thing.die or thing.capacity is not None or thing.worn or thing.attuned)


def may_merge(one: Thing, other: Thing) -> bool:
    """Whether two stacks that lie in the same place are one."""
    if one.name != other.name or not stackable(one):
        return False
    return replace(one, id=other.id, quantity=other.quantity) == other


def merge_target(thing: Thing, neighbours: Iterable[Thing]) -> Thing | None:
    """The stack that it joins among the things in the place it goes to."""
    others = (each for each in neighbours if not thing.id or each.id != thing.id)
    return next((each for each in others if may_merge(each, thing)), None)


def check_quantity(thing: Thing) -> None:
    if not 1 <= thing.quantity <= MOST_QUANTITY:
        raise Refusal("stack.bad_quantity", most=MOST_QUANTITY)
    if thing.die and thing.quantity > 1:
        raise Refusal("stack.one_die_each", name=thing.label)


def separate(thing: Thing) -> list[Thing]:
    """A new thing as the stacks it is held in: every die and container stands alone."""
    if not thing.die and thing.capacity is None:
        check_quantity(thing)
        return [thing]
    if not 1 <= thing.quantity <= MOST_SEPARATE:
        raise Refusal("stack.bad_quantity", most=MOST_SEPARATE)
    first = replace(thing, quantity=1)
    return [first, *[_piece_of(thing, 1)] * (thing.quantity - 1)]


def split(thing: Thing, count: int) -> tuple[Thing | None, Thing]:
    """What stays, and the pieces taken. Taking all of it takes the stack itself, id and all."""
    if not 1 <= count <= thing.quantity:
        raise Refusal("stack.not_that_many", name=thing.label, quantity=thing.quantity)
    if count == thing.quantity:
        return None, thing
    return replace(thing, quantity=thing.quantity - count), _piece_of(thing, count)


def spend_use(thing: Thing) -> tuple[Thing | None, Thing]:
    """The untouched rest of a stack of kits or skins, and the piece with one use fewer."""
    if not thing.uses:
        raise Refusal("stack.no_uses", name=thing.label)
    rest, piece = split(thing, 1)
    return rest, replace(piece, uses=thing.uses - 1)


def replaced(things: tuple[Thing, ...], old: Thing, *new: Thing | None) -> tuple[Thing, ...]:
    """A holder's things with the very stack `old`, at any depth, swapped for what is in `new`."""
    for at, thing in enumerate(things):
        if thing is old:
            return (*things[:at], *filter(None, new), *things[at + 1 :])
        if any(inner is old for inner in walk(thing.contents)):
            container = replace(thing, contents=replaced(thing.contents, old, *new))
            return (*things[:at], container, *things[at + 1 :])
    raise Refusal("stack.gone", name=old.label)


def added(things: tuple[Thing, ...], thing: Thing) -> tuple[Thing, ...]:
    """The things in one place with one more, which joins its like if there is one."""
    target = merge_target(thing, things)
    if target is None:
        return (*things, thing)
    joined = replace(target, quantity=target.quantity + thing.quantity)
    check_quantity(joined)
    return replaced(things, target, joined)


def all_added(things: tuple[Thing, ...], more: Iterable[Thing]) -> tuple[Thing, ...]:
    """As `added` for each, without comparing each with all that are there."""
    stacks = list(things)
    places = {_likeness(each): at for at, each in reversed(list(enumerate(things)))}
    for thing in more:
        at = places.setdefault(_likeness(thing), len(stacks)) if stackable(thing) else len(stacks)
        if at == len(stacks):
            stacks.append(thing)
        else:
            stacks[at] = replace(stacks[at], quantity=stacks[at].quantity + thing.quantity)
            check_quantity(stacks[at])
    return tuple(stacks)


def loose_first(things: tuple[Thing, ...]) -> list[Thing]:
    """Every thing at every depth, those at hand before those that are stowed."""
    return [*things, *walk(inner for thing in things for inner in thing.contents)]


def _likeness(thing: Thing) -> Thing:
    return replace(thing, id="", quantity=1)


def _piece_of(thing: Thing, count: int) -> Thing:
    return replace(thing, id="", quantity=count, worn=False, attuned=False, contents=())
