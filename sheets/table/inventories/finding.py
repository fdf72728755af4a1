from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from rules import catalogue
from rules.search import ranked
from rules.things import Thing

T = TypeVar("T")


def matching(
    query: str, among: Sequence[T], thing_of: Callable[[T], Thing], truths: Mapping[str, Thing]
) -> list[T]:
    """Best first, by its notes or any of its names, the true ones included."""

    def names(each: T) -> tuple[str, ...]:
        thing = thing_of(each)
        return _names(thing) + (_names(truths[thing.id]) if thing.id in truths else ())

    return ranked(query, among, names, lambda each: [thing_of(each).notes])


def _names(thing: Thing) -> tuple[str, ...]:
    entry = catalogue.find(thing.key)
    return (thing.name, thing.name_de, *(entry.names if entry else ()))
