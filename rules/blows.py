"""A blow against a character whose damage has parts of several types."""

from collections import Counter
from collections.abc import Callable, Iterable

from rules.damage import PHYSICAL, damage_taken, parts_taken
from rules.derive import Derived
from rules.dice import LARGEST_NUMBER, Dice
from rules.figures import Figure

Part = tuple[int, str]  # amount and type
Hurts = Callable[[str], int]  # what a target takes of two points of a type


def average(dice: Dice) -> int:
    """Rounded down, as a stat block prints it."""
    halves = sum(term.sign * term.count * (term.sides + 1) for term in dice.terms)
    return max(0, halves // 2 + dice.modifier)


def halved(parts: Iterable[Part], hurts: Hurts | None = None) -> list[Part]:
    """The whole is rounded down once, so two odd parts leave a point over.

    It goes to the type that `hurts` least, or else half a point would get past an immunity.
    """
    whole = list(parts)
    odd = [place for place, (amount, _kind) in enumerate(whole) if amount % 2]
    odd.sort(key=lambda place: hurts(whole[place][1]) if hurts else 0)
    up = odd[: len(odd) // 2]
    return [(amount // 2 + (place in up), kind) for place, (amount, kind) in enumerate(whole)]


def hurts(derived: Derived) -> Hurts:
    return lambda kind: damage_taken(derived, 2, kind, nonmagical_weapon=False).value


def taken(
    derived: Derived, parts: Iterable[Part], *, weapon: bool, evaded: bool = False
) -> dict[str, Figure]:
    """What is left of each type. `weapon` is a non-magical one; armor softens it once."""
    amounts: Counter[str] = Counter()
    for amount, kind in parts:
        amounts[kind] += amount
    softened = next((kind for kind, _ in amounts.most_common() if kind in PHYSICAL), None)
    each = [
        (min(amount, LARGEST_NUMBER), kind, weapon and kind == softened)
        for kind, amount in amounts.items()
    ]
    return dict(zip(amounts, parts_taken(derived, each, evaded=evaded), strict=True))
