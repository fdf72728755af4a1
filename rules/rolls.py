"""A d20 test: what to roll, and what the faces come to."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import islice

from rules.dice import MINUS, Dice, check_faces, signed, written_sum
from rules.effects.model import Effect
from rules.figures import Figure
from rules.phrases import Phrase


class Edge(StrEnum):
    NORMAL = "normal"
    ADVANTAGE = "advantage"
    DISADVANTAGE = "disadvantage"

    @property
    def label(self) -> Phrase:
        return Phrase(f"edge.{self}")


@dataclass(frozen=True)
class Bonus:
    """Dice that an effect adds to a roll or takes off it."""

    dice: Dice
    why: Phrase
    damage_type: str = ""

    def __str__(self) -> str:
        text = str(self.dice)
        return text if text.startswith(MINUS) else f"+{text}"

    @property
    def note(self) -> Phrase:
        return Phrase("effect.noted", name=self.why, note=str(self))


@dataclass(frozen=True)
class Offer:
    """A chip or a reaction that could ride on a roll. `Derived.choosing` takes it up."""

    effect: Effect
    label: Phrase
    chosen: bool
    origin_id: str = ""
    running: bool = False  # then it is paid for already


def on_offer(offers: Sequence[Offer]) -> list[Phrase]:
    """Names those that do not count by themselves."""
    names = [each.label for each in offers if not each.chosen]
    return [Phrase("rider.on_offer", names=names)] if names else []


@dataclass(frozen=True)
class D20Test:
    label: Phrase
    bonus: Figure
    advantages: tuple[Phrase, ...] = ()
    disadvantages: tuple[Phrase, ...] = ()
    penalty_die: int | None = None
    auto_fail: Phrase | None = None  # the cause
    dc: int | None = None
    lowest_face: int = 1  # Reliable Talent reads any lower d20 as this
    bonuses: tuple[Bonus, ...] = ()
    remarks: tuple[Phrase, ...] = ()
    offers: tuple[Offer, ...] = ()
    steady: Phrase | None = None  # what keeps its disadvantages from counting
    reroll: int = 0  # a d20 that shows this or less is rolled once more

    @property
    def edge(self) -> Edge:
        """Any advantage and any disadvantage cancel, however many there are of each."""
        if bool(self.advantages) == bool(self.disadvantages and not self.steady):
            return Edge.NORMAL
        return Edge.ADVANTAGE if self.advantages else Edge.DISADVANTAGE

    @property
    def dice(self) -> tuple[int, ...]:
        """The sides to roll: one d20 or two, the dice of effects, then the penalty die."""
        d20s = (20,) if self.edge == Edge.NORMAL else (20, 20)
        added = (sides for each in self.bonuses for sides in each.dice.sides)
        return (*d20s, *added, *filter(None, [self.penalty_die]))

    @property
    def causes(self) -> tuple[Phrase | None, ...]:
        """For each of `dice`, what adds it."""
        d20s = [None] * (1 if self.edge == Edge.NORMAL else 2)
        added = (each.why for each in self.bonuses for _sides in each.dice.sides)
        return (*d20s, *added, *[Phrase("rider.penalty")] * bool(self.penalty_die))

    @property
    def further_dice(self) -> str:
        """What follows the bonus in `formula`."""
        penalty = f" {MINUS}d{self.penalty_die}" if self.penalty_die else ""
        return "".join(f" {each}" for each in self.bonuses) + penalty

    @property
    def formula(self) -> str:
        bonus = signed(self.bonus.value) if self.bonus.value else ""
        return f"d20{bonus}{self.further_dice}"

    @property
    def notes(self) -> tuple[Phrase, ...]:
        """Why this roll differs from a plain one."""
        notes = []
        if self.auto_fail:
            notes.append(Phrase("roll.auto_fail", cause=self.auto_fail))
        if self.advantages:
            notes.append(Phrase("roll.advantage", causes=self.advantages))
        if self.disadvantages:
            notes.append(Phrase("roll.disadvantage", causes=self.disadvantages))
        if self.steady and self.disadvantages:
            notes.append(Phrase("roll.steady", cause=self.steady))
        elif self.advantages and self.disadvantages:
            notes.append(Phrase("roll.cancelled"))
        if self.lowest_face > 1:
            notes.append(Phrase("roll.reliable", face=self.lowest_face))
        notes += (*(each.note for each in self.bonuses), *self.remarks)
        if self.penalty_die:
            notes.append(Phrase("roll.penalty", sides=self.penalty_die))
        return tuple(notes)

    @property
    def explained(self) -> tuple[Phrase, ...]:
        return (*self.notes, *on_offer(self.offers))

    def passes(self, total: int) -> bool:
        """Whether a total meets the DC. Nothing passes while there is no DC."""
        return self.dc is not None and not self.auto_fail and total >= self.dc


@dataclass(frozen=True)
class Rolled:
    test: D20Test
    d20s: tuple[int, ...]
    face: int  # the d20 that counts
    penalty: int
    total: int
    added: tuple[int, ...] = ()  # what each of the test's bonuses came to

    @property
    def passed(self) -> bool:
        return self.test.passes(self.total)

    @property
    def arithmetic(self) -> Phrase:
        extras = filter(None, (self.test.bonus.value, *self.added, -self.penalty))
        text = written_sum([self.face, *extras])
        if self.test.edge == Edge.NORMAL:
            return Phrase("dice.sum", sum=text, total=self.total)
        return Phrase(
            "roll.sum_of_two", sum=text, total=self.total, edge=self.test.edge.label, d20s=self.d20s
        )


def resolve(test: D20Test, faces: Sequence[int]) -> Rolled:
    """`faces` answers `test.dice`, one for one."""
    check_faces(test.dice, faces)
    left = iter(faces)
    d20s = tuple(islice(left, 1 if test.edge == Edge.NORMAL else 2))
    added = tuple(b.dice.total(list(islice(left, len(b.dice.sides)))) for b in test.bonuses)
    penalty = next(left, 0)
    face = min(d20s) if test.edge == Edge.DISADVANTAGE else max(d20s)
    face = max(face, test.lowest_face)
    return Rolled(test, d20s, face, penalty, face + test.bonus.value + sum(added) - penalty, added)


def with_dice(test: D20Test, extra: Dice, why: Phrase) -> D20Test:
    """The test with whatever the table grants that the sheet does not know of."""
    added = [Bonus(Dice(extra.terms), why)] if extra.terms else []
    bonus = test.bonus.add(extra.modifier, why)
    return replace(test, bonus=bonus, bonuses=(*test.bonuses, *added))


def with_edge(test: D20Test, edge: Edge, why: Phrase | None = None) -> D20Test:
    """The test with one more source of advantage or disadvantage."""
    cause = why or Phrase("roll.chosen")
    if edge == Edge.ADVANTAGE:
        return replace(test, advantages=(*test.advantages, cause))
    if edge == Edge.DISADVANTAGE:
        return replace(test, disadvantages=(*test.disadvantages, cause))
    return test
