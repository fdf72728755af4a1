from collections.abc import Callable, Sequence
from typing import TypeVar

from rules import catalogue
from rules.search import ranked
from rules.things import Thing

T = TypeVar("T")


def matching(query: str, among: Sequence[T], thing_of: Callable[[T], Thing]) -> list[T]:
    """Best first, by any of a thing's names or by its notes."""
    return ranked(
        query, among, lambda each: _names(thing_of(each)), lambda each: [thing_of(each).notes]
    )


def _names(thing: Thing) -> tuple[str, ...]:
    entry = catalogue.find(thing.key)
    return (thing.name, thing.name_de, *(entry.names if entry else ()))
