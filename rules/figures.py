"""Derived numbers that can explain themselves."""

from dataclasses import dataclass
from enum import StrEnum

from rules.phrases import Phrase


class Step(StrEnum):
    BASE = "base"
    ADD = "add"
    HALVE = "halve"
    SET = "set"
    NOTE = "note"


@dataclass(frozen=True)
class Reason:
    step: Step
    amount: int
    why: Phrase


@dataclass(frozen=True)
class Figure:
    """A number and the steps that led to it. Steps that change nothing are left out."""

    value: int
    reasons: tuple[Reason, ...] = ()

    @classmethod
    def base(cls, amount: int, why: Phrase) -> "Figure":
        return cls(amount, (Reason(Step.BASE, amount, why),))

    def add(self, amount: int, why: Phrase) -> "Figure":
        return self._then(self.value + amount, Step.ADD, amount, why)

    def halve(self, why: Phrase, *, up: bool = False) -> "Figure":
        half = (self.value + up) // 2
        return self._then(half, Step.HALVE, half, why)

    def set(self, amount: int, why: Phrase) -> "Figure":
        return self._then(amount, Step.SET, amount, why)

    def at_most(self, amount: int, why: Phrase) -> "Figure":
        return self.set(min(self.value, amount), why)

    def at_least(self, amount: int, why: Phrase) -> "Figure":
        return self.set(max(self.value, amount), why)

    def note(self, why: Phrase) -> "Figure":
        return Figure(self.value, (*self.reasons, Reason(Step.NOTE, 0, why)))

    def _then(self, value: int, step: Step, amount: int, why: Phrase) -> "Figure":
        if value == self.value:
            return self
        return Figure(value, (*self.reasons, Reason(step, amount, why)))
