"""What may go inside what."""

from collections.abc import Iterable

from rules.inventory import contents_bulk
from rules.phrases import Refusal, bulk
from rules.things import Thing, walk

MOST_LEVELS = 5


def room_in(container: Thing) -> int:
    return (container.capacity or 0) - contents_bulk(container)


def is_magical_container(thing: Thing) -> bool:
    return thing.magical and thing.capacity is not None


def check_not_into_itself(thing: Thing, container_id: str) -> None:
    """Call before a move: afterwards the loop would hang from no holder, out of sight."""
    if container_id and any(each.id == container_id for each in walk([thing])):
        raise Refusal("container.into_itself", name=thing.label)


def check_tree(things: Iterable[Thing]) -> None:
    """Check all that a holder has, as it would be after a change."""
    for thing in things:
        _check(thing, 1, None)


def _check(thing: Thing, level: int, magical_around: Thing | None) -> None:
    magical = is_magical_container(thing)
    if magical and magical_around:
        raise Refusal("container.magical_in_magical", name=thing.label, outer=magical_around.label)
    if thing.capacity is not None and level > MOST_LEVELS:
        raise Refusal("container.too_deep", name=thing.label, most=MOST_LEVELS)
    if not thing.contents:
        return
    if thing.capacity is None:
        raise Refusal("container.not_a_container", name=thing.label)
    if thing.quantity != 1:
        raise Refusal("container.stacked", name=thing.label)
    for inner in thing.contents:
        _check(inner, level + 1, thing if magical else magical_around)
    if (room := room_in(thing)) < 0:
        raise Refusal(
            "container.full", name=thing.label, capacity=bulk(thing.capacity), over=bulk(-room)
        )
