"""A d20 test: what to roll, and what the faces come to."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from rules.dice import MINUS, check_faces, signed, written_sum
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
class D20Test:
    label: Phrase
    bonus: Figure
    advantages: tuple[Phrase, ...] = ()
    disadvantages: tuple[Phrase, ...] = ()
    penalty_die: int | None = None
    auto_fail: Phrase | None = None  # the cause
    dc: int | None = None
    lowest_face: int = 1  # Reliable Talent reads any lower d20 as this

    @property
    def edge(self) -> Edge:
        """Any advantage and any disadvantage cancel, however many there are of each."""
        if bool(self.advantages) == bool(self.disadvantages):
            return Edge.NORMAL
        return Edge.ADVANTAGE if self.advantages else Edge.DISADVANTAGE

    @property
    def dice(self) -> tuple[int, ...]:
        """The sides to roll: one d20 or two, then the penalty die."""
        d20s = (20,) if self.edge == Edge.NORMAL else (20, 20)
        return (*d20s, self.penalty_die) if self.penalty_die else d20s

    @property
    def formula(self) -> str:
        bonus = signed(self.bonus.value) if self.bonus.value else ""
        penalty = f" {MINUS}d{self.penalty_die}" if self.penalty_die else ""
        return f"d20{bonus}{penalty}"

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
        if self.advantages and self.disadvantages:
            notes.append(Phrase("roll.cancelled"))
        if self.lowest_face > 1:
            notes.append(Phrase("roll.reliable", face=self.lowest_face))
        if self.penalty_die:
            notes.append(Phrase("roll.penalty", sides=self.penalty_die))
        return tuple(notes)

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

    @property
    def passed(self) -> bool:
        return self.test.passes(self.total)

    @property
    def arithmetic(self) -> Phrase:
        extras = filter(None, (self.test.bonus.value, -self.penalty))
        text = written_sum([self.face, *extras])
        if self.test.edge == Edge.NORMAL:
            return Phrase("dice.sum", sum=text, total=self.total)
        return Phrase(
            "roll.sum_of_two", sum=text, total=self.total, edge=self.test.edge.label, d20s=self.d20s
        )


def resolve(test: D20Test, faces: Sequence[int]) -> Rolled:
    """`faces` answers `test.dice`, one for one."""
    check_faces(test.dice, faces)
    d20s, penalty = (faces[:-1], faces[-1]) if test.penalty_die else (faces, 0)
    face = min(d20s) if test.edge == Edge.DISADVANTAGE else max(d20s)
    face = max(face, test.lowest_face)
    return Rolled(test, tuple(d20s), face, penalty, face + test.bonus.value - penalty)


def with_edge(test: D20Test, edge: Edge, why: Phrase | None = None) -> D20Test:
    """The test with one more source of advantage or disadvantage."""
    cause = why or Phrase("roll.chosen")
    if edge == Edge.ADVANTAGE:
        return replace(test, advantages=(*test.advantages, cause))
    if edge == Edge.DISADVANTAGE:
        return replace(test, disadvantages=(*test.disadvantages, cause))
    return test
