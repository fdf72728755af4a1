"""Moves within the party that leave nobody Encumbered."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from rules import packing, stacks
from rules.inventory import carried, carrying
from rules.packing import MOST_MOVES, Bearer, Move


@dataclass(frozen=True)
class Spread:
    moves: tuple[Move, ...]
    behind: tuple[Move, ...]  # what nobody has room for
    stuck: tuple[str, ...]  # those who are Encumbered by what they cannot do without


def spread(loaded: Sequence[Bearer], takers: Sequence[Bearer]) -> Spread:
    """Each move sheds as much as can be, so there are no more of them than the room demands.

    Where one move is enough, the least needed thing goes, to the first taker with room for it.
    """
    rooms = {each.id: room for each in takers if (room := each.carrying.room or 0) > 0}
    moves: list[Move] = []
    lightened = []
    for bearer in sorted(loaded, key=lambda each: each.carrying.room or 0):
        for _ in range(MOST_MOVES):
            excess = -(bearer.carrying.room or 0)
            if excess <= 0 or not (best := _best(bearer, excess, rooms)):
                break
            moves.append(best)
            rooms[best.target] -= best.count * best.piece_bulk
            bearer = _without(bearer, best)
        lightened.append(bearer)
    rest = packing.propose(lightened, [])
    return Spread(tuple(moves), rest.moves, tuple(rest.over))


def _best(bearer: Bearer, excess: int, rooms: dict[str, int]) -> Move | None:
    room = bearer.carrying.room or 0
    reliefs = (
        (min(excess, (_without(bearer, move).carrying.room or 0) - room), move)
        for move in _possible(bearer, excess, rooms)
    )
    # `max` keeps the first of equals, and the spare things come least needed first.
    relief, move = max(reliefs, key=lambda pair: pair[0], default=(0, None))
    return move if relief > 0 else None


def _possible(bearer: Bearer, excess: int, rooms: dict[str, int]) -> Iterator[Move]:
    for move in packing.spare(bearer)[:MOST_MOVES]:
        wanted = min(move.count, -(-excess // move.piece_bulk))
        fitting = {pk: min(wanted, room // move.piece_bulk) for pk, room in rooms.items()}
        if count := max(fitting.values(), default=0):
            target = next(pk for pk, fits in fitting.items() if fits == count)
            yield replace(move, count=count, target=target)


def _without(bearer: Bearer, move: Move) -> Bearer:
    things = stacks.replaced(bearer.things, move.thing, stacks.split(move.thing, move.count)[0])
    before, after = (
        carried(each, free_storage=bearer.is_character).value for each in (bearer.things, things)
    )
    used = replace(bearer.carrying.used, value=bearer.carrying.used.value - before + after)
    return replace(bearer, things=things, carrying=carrying(bearer.carrying.limit, used))
