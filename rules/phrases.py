"""Things to say, as data. The web layer words them in the reader's language."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias

Value: TypeAlias = "str | int | Phrase | Sequence[Value]"


@dataclass(frozen=True, init=False)
class Phrase:
    """A code and the values for its gaps. History stores codes, so a released one must stay."""

    code: str
    values: Mapping[str, Value]

    def __init__(self, code: str, /, **values: Value) -> None:
        object.__setattr__(self, "code", code)
        object.__setattr__(self, "values", values)


class Refusal(Exception):
    """The one way to tell a player no."""

    def __init__(self, code: str, /, **values: Value) -> None:
        super().__init__(code)
        self.code = code
        self.phrase = Phrase(code, **values)


def bulk(hundredths: int) -> Phrase:
    return Phrase("bulk", hundredths=hundredths)


def money(copper: int) -> Phrase:
    return Phrase("money", copper=copper)


def named(english: str, german: str = "") -> Phrase:
    """A name in both languages. One that a player typed has no second form."""
    return Phrase("named", english=english, german=german)


def so_many(count: int, label: Phrase) -> Phrase:
    """As in "3 × Torch". A single one is just its name."""
    return Phrase("item.counted", count=count, item=label) if count > 1 else label
