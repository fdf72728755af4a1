"""A blow against a character whose damage has parts of several types."""

from collections import Counter
from collections.abc import Iterable

from rules.damage import PHYSICAL, damage_taken
from rules.derive import Derived
from rules.dice import LARGEST_NUMBER, Dice
from rules.figures import Figure

Part = tuple[int, str]  # amount and type


def average(dice: Dice) -> int:
    """Rounded down, as a stat block prints it."""
    halves = sum(term.sign * term.count * (term.sides + 1) for term in dice.terms)
    return max(0, halves // 2 + dice.modifier)


def halved(parts: Iterable[Part]) -> list[Part]:
    return [(amount // 2, kind) for amount, kind in parts]


def taken(
    derived: Derived, parts: Iterable[Part], *, weapon: bool, evaded: bool = False
) -> dict[str, Figure]:
    """What is left of each type. `weapon` is a non-magical one; armor softens it once."""
    amounts: Counter[str] = Counter()
    for amount, kind in parts:
        amounts[kind] += amount
    softened = next((kind for kind, _ in amounts.most_common() if kind in PHYSICAL), None)
    return {
        kind: damage_taken(
            derived,
            min(amount, LARGEST_NUMBER),
            kind,
            nonmagical_weapon=weapon and kind == softened,
            evaded=evaded,
        )
        for kind, amount in amounts.items()
    }
