"""Creature sizes, smallest first."""

from enum import StrEnum

from rules.phrases import Phrase


class Size(StrEnum):
    TINY = "tiny"
    SMALL = "small"
    MEDIUM = "medium"
    LARGE = "large"
    HUGE = "huge"
    GARGANTUAN = "gargantuan"

    @property
    def rank(self) -> int:
        return _ORDER.index(self)

    @property
    def label(self) -> Phrase:
        return Phrase(f"size.{self}")

    def shifted(self, steps: int) -> "Size":
        return _ORDER[max(0, min(len(_ORDER) - 1, self.rank + steps))]


_ORDER = tuple(Size)
