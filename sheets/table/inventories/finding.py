from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

from campaigns.web.pages import Visit
from rules import catalogue, stocktaking
from rules.search import ranked
from rules.stocktaking import Order, Sort, Stack
from rules.things import Thing

T = TypeVar("T")


@dataclass(frozen=True)
class Selection:
    query: str
    sort: Sort | None
    order: Order
    by_thing: bool

    @classmethod
    def of(cls, visit: Visit) -> "Selection":
        sent = visit.query
        return cls(
            visit.searched,
            next((each for each in Sort if each == sent.get("sort")), None),
            next((each for each in Order if each == sent.get("order")), Order.NAME),
            sent.get("by") == "thing",
        )

    @property
    def filters(self) -> bool:
        return bool(self.query or self.sort)

    def among(self, stacks: list[Stack], truths: Mapping[str, Thing]) -> list[Stack]:
        if sort := self.sort:
            stacks = [s for s in stacks if stocktaking.is_of(truths.get(s.thing.id, s.thing), sort)]
        if not self.query:
            return stacks
        found = set(map(id, matching(self.query, stacks, lambda stack: stack.thing, truths)))
        return [stack for stack in stacks if id(stack) in found]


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
