"""Dice expressions such as 2d6+1d4+3. The faces always come from the caller."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from rules.phrases import Phrase, Refusal

MOST_DICE = 100
MOST_SIDES = 1000
MOST_CHARACTERS = 200
LARGEST_NUMBER = 9999
MINUS = "−"

_TERM = re.compile(r"\s*([+-])\s*(?:([0-9]*)\s*[dw]\s*([0-9]+)|([0-9]+))\s*")


@dataclass(frozen=True)
class Term:
    count: int
    sides: int
    sign: int = 1


@dataclass(frozen=True)
class Dice:
    terms: tuple[Term, ...] = ()
    modifier: int = 0

    def __str__(self) -> str:
        text = "".join(
            f"{'+' if term.sign > 0 else MINUS}{term.count}d{term.sides}" for term in self.terms
        )
        if self.modifier or not self.terms:
            text += signed(self.modifier)
        return text.removeprefix("+")

    def __add__(self, other: "Dice") -> "Dice":
        return Dice(self.terms + other.terms, self.modifier + other.modifier)

    @property
    def sides(self) -> tuple[int, ...]:
        """The dice to roll, in the order that their faces are expected."""
        return tuple(term.sides for term in self.terms for _ in range(term.count))

    @property
    def best_faces(self) -> tuple[int, ...]:
        return tuple(
            sides if sign > 0 else 1 for sides, sign in zip(self.sides, self._signs, strict=True)
        )

    def doubled(self) -> "Dice":
        return replace(self, terms=tuple(replace(t, count=2 * t.count) for t in self.terms))

    def total(self, faces: Sequence[int]) -> int:
        return sum(self._parts(faces))

    def arithmetic(self, faces: Sequence[int]) -> Phrase:
        return _summed(self._parts(faces))

    def added_up(self, parts: Sequence[int]) -> tuple[int, Phrase]:
        """The total and its arithmetic, from faces that a player may have summed already."""
        numbers = [*parts, self.modifier] if self.modifier else parts
        return sum(numbers), _summed(numbers)

    @property
    def _signs(self) -> list[int]:
        return [term.sign for term in self.terms for _ in range(term.count)]

    def _parts(self, faces: Sequence[int]) -> list[int]:
        check_faces(self.sides, faces)
        parts = [sign * face for sign, face in zip(self._signs, faces, strict=True)]
        return [*parts, self.modifier] if self.modifier or not parts else parts


def parse(text: str) -> Dice:
    """Takes d or the German W in either case, and any dash for a minus."""
    if len(text) > MOST_CHARACTERS:
        raise Refusal("dice.too_long", most=MOST_CHARACTERS)
    plain = re.sub("[−–—]", "-", text.strip().lower())
    if not plain.startswith(("+", "-")):
        plain = f"+{plain}"
    terms, modifier, position = [], 0, 0
    while position < len(plain):
        match = _TERM.match(plain, position)
        if not match:
            raise Refusal("dice.unreadable", text=text)
        operator, count, sides, number = match.groups()
        sign = 1 if operator == "+" else -1
        if number:
            modifier += sign * int(number)
        else:
            terms.append(Term(int(count or 1), int(sides), sign))
        position = match.end()
    if any(term.count == 0 or term.sides == 0 for term in terms):
        raise Refusal("dice.unreadable", text=text)
    if any(term.sides > MOST_SIDES for term in terms):
        raise Refusal("dice.too_many_sides", most=MOST_SIDES)
    if sum(term.count for term in terms) > MOST_DICE:
        raise Refusal("dice.too_many", most=MOST_DICE)
    if abs(modifier) > LARGEST_NUMBER:
        raise Refusal("dice.number_too_large", most=LARGEST_NUMBER)
    return Dice(tuple(terms), modifier)


def check_faces(sides: Sequence[int], faces: Sequence[int]) -> None:
    if len(faces) != len(sides):
        raise Refusal("dice.wrong_count", wanted=len(sides), given=len(faces))
    for die, face in zip(sides, faces, strict=True):
        if not 1 <= face <= die:
            raise Refusal("dice.no_such_face", sides=die, face=face)


def _summed(numbers: Sequence[int]) -> Phrase:
    return Phrase("dice.sum", sum=written_sum(numbers), total=sum(numbers))


def as_amount(total: int) -> int:
    """A rolled total as damage or healing, so that no roll ends in a refusal."""
    return max(0, min(total, LARGEST_NUMBER))


def signed(number: int) -> str:
    return f"{MINUS}{-number}" if number < 0 else f"+{number}"


def written_sum(numbers: Iterable[int]) -> str:
    """As in "14 + 5 − 3"."""
    first, *rest = map(signed, numbers)
    return " ".join([first.removeprefix("+"), *(f"{each[0]} {each[1:]}" for each in rest)])
