"""Resource dice: arrows and charges that are rolled for, not counted."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from rules.phrases import Refusal
from rules.stacks import split
from rules.things import Kind, Thing, walk

EMPTY = "0"
LAST = "1"
FULL_STACK = "d12"
LADDER = (EMPTY, LAST, "d4", "d6", "d8", "d10", FULL_STACK, "d20")
SHRINKS_UP_TO = 2

# The fewest loose pieces that make each die, largest first.
PIECES = {FULL_STACK: 20, "d10": 14, "d8": 9, "d6": 5, "d4": 2, LAST: 1}
# The share of the list price that the step up to each die costs.
REFILL_PERCENT = {"d6": 50, "d8": 33, "d10": 25, FULL_STACK: 20}
MOST_PIECES = 2000
STACK_BULK = 100


@dataclass(frozen=True)
class Refill:
    cost_cp: int
    new_stack_is_cheaper: bool


def rank(die: str) -> int:
    if die not in LADDER:
        raise Refusal("resource.unknown_die", dice=LADDER[::-1])
    return LADDER.index(die)


def sides(die: str) -> int:
    """The faces to roll for a use; 0 for the last use and for an empty die."""
    return int(die[1:]) if rank(die) > rank(LAST) else 0


def shrink(die: str) -> str:
    """The die after a 1 or 2, or after the last use."""
    if die == EMPTY:
        raise Refusal("resource.empty")
    return LADDER[rank(die) - 1]


def use(die: str, face: int | None = None) -> str:
    """The die after one use. The last use needs no face."""
    faces = sides(die)
    if not faces:
        return shrink(die)
    if face is None or not 1 <= face <= faces:
        raise Refusal("resource.bad_face", die=die, sides=faces)
    return shrink(die) if face <= SHRINKS_UP_TO else die


def dice_for(pieces: int) -> list[str]:
    """The stacks that loose ammunition makes: full ones, then one for the rest."""
    if not 0 <= pieces <= MOST_PIECES:
        raise Refusal("resource.bad_count", most=MOST_PIECES)
    full, rest = divmod(pieces, PIECES[FULL_STACK])
    reached = [die for die, needed in PIECES.items() if rest >= needed]
    return [FULL_STACK] * full + reached[:1]


def smallest_stack(things: Iterable[Thing], key: str) -> Thing | None:
    """The stack of this ammunition to shoot from, at any depth. Empty ones are passed over."""
    stacks = [t for t in walk(things) if key and t.key == key and t.die not in ("", EMPTY)]
    return min(stacks, key=lambda stack: rank(stack.die), default=None)


def in_use(things: Iterable[Thing]) -> list[Thing]:
    """Every thing with a die, but of each ammunition only the stack that is shot from."""
    groups: dict[object, list[Thing]] = {}
    for place, thing in enumerate(each for each in walk(things) if each.die):
        like = (thing.key, thing.name) if thing.kind == Kind.AMMUNITION else place
        groups.setdefault(like, []).append(thing)
    return [min(group, key=lambda t: (t.die == EMPTY, rank(t.die))) for group in groups.values()]


def with_die(thing: Thing, die: str) -> tuple[Thing | None, Thing]:
    """The rest of the stack, and one piece with that die. An empty text takes the die away."""
    if thing.kind in (Kind.COIN, Kind.RATION):
        raise Refusal("resource.counted", item=thing.label)
    rest, piece = split(thing, 1)
    piece = replace(piece, die=die)
    check_die(piece)
    return rest, piece


def bundled(thing: Thing, pieces: int) -> list[Thing]:
    """New stacks of this ammunition, made of so many loose pieces."""
    if thing.kind != Kind.AMMUNITION:
        raise Refusal("resource.not_ammunition", item=thing.label)
    stack = replace(thing, id="", quantity=1, bulk=STACK_BULK, worn=False, attuned=False)
    return [replace(stack, die=die, contents=()) for die in dice_for(pieces)]


def left_loose(thing: Thing, pieces: int) -> Thing | None:
    """What remains of counted ammunition once so many pieces are bundled."""
    return split(thing, min(pieces, thing.quantity))[0]


def ladder_of(thing: Thing) -> tuple[str, ...]:
    """The dice that it can have."""
    return LADDER[: rank(FULL_STACK) + 1] if thing.kind == Kind.AMMUNITION else LADDER


def refill_targets(thing: Thing) -> tuple[str, ...]:
    """The dice that a specialist could restore it to, at a listed price or the GM's."""
    return ladder_of(thing)[rank(thing.die) + 1 :]


def check_die(thing: Thing) -> None:
    """A thing's die is on the ladder, and a stack of ammunition never passes a d12."""
    if thing.die and rank(thing.die) > rank(FULL_STACK) and thing.kind == Kind.AMMUNITION:
        raise Refusal("resource.past_full_stack", name=thing.label)


def refill_price(die: str, target: str, list_cp: int) -> Refill:
    steps = LADDER[rank(die) + 1 : rank(target) + 1]
    if not steps or any(step not in REFILL_PERCENT for step in steps):
        raise Refusal("resource.no_listed_price", die=die, target=target)
    cost = sum(-(-list_cp * REFILL_PERCENT[step] // 100) for step in steps)
    return Refill(cost, new_stack_is_cheaper=list_cp < cost)
