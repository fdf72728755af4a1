"""A party's loads as plain numbers, in which a move is quick to try."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from rules import packing
from rules.containers import is_magical_container, room_in
from rules.inventory import FREE_STORAGE, contents_bulk, overflow
from rules.packing import MOST_MOVES, Bearer, Move
from rules.things import Kind, Things


@dataclass(frozen=True)
class Cargo:
    """A stack or a filled bag that could go."""

    whole: Move
    id: str
    piece: int  # the bulk of one
    within: tuple[str, ...]  # the bags around it, or the ration box or purse that it spills from
    targets: tuple[str, ...]


Step = tuple[Cargo, int, str]  # so many pieces, and where to


@dataclass(frozen=True)
class Loads:
    rooms: dict[str, int]  # by bearer or magical bag; negative past the limit
    left: dict[str, int]  # by cargo: the pieces that could still go
    slack: dict[str, int]  # by `Cargo.within`: how much lighter that can get
    free: dict[tuple[str, Kind], int]  # what a taker's ration box or purse has room for

    def relief(self, cargo: Cargo, count: int) -> int:
        return min((count * cargo.piece, *(self.slack[each] for each in cargo.within)))

    def weight(self, cargo: Cargo, count: int, target: str) -> int:
        return max(0, count - self.free.get((target, cargo.whole.thing.kind), 0)) * cargo.piece

    def fitting(self, cargo: Cargo, target: str) -> int:
        free = self.free.get((target, cargo.whole.thing.kind), 0)
        return max(0, self.rooms[target]) // cargo.piece + free

    def wanted(self, cargo: Cargo) -> int:
        """The pieces that would free its bearer, or as many of them as help."""
        most = min(-self.rooms[cargo.whole.source], self.relief(cargo, self.left[cargo.id]))
        return -(-most // cargo.piece)

    def after(self, *steps: Step) -> "Loads":
        new = Loads(dict(self.rooms), dict(self.left), dict(self.slack), dict(self.free))
        for cargo, count, target in steps:
            relief = new.relief(cargo, count)
            new.rooms[cargo.whole.source] += relief
            new.take_on(cargo, count, target)
            new.left[cargo.id] -= count
            # A bag goes whole or is unpacked, never both.
            new.slack[cargo.id] = 0
            for each in cargo.within:
                new.slack[each] -= relief
                new.left[each] = 0
        return new

    def take_on(self, cargo: Cargo, count: int, target: str) -> None:
        """The taker's half of a move, in place."""
        storage = target, cargo.whole.thing.kind
        if target in self.rooms:
            self.rooms[target] -= self.weight(cargo, count, target)
        if storage in self.free:
            self.free[storage] = max(0, self.free[storage] - count)


def loads_of(
    givers: Sequence[Bearer], takers: Sequence[Bearer]
) -> tuple[Loads, dict[str, list[Cargo]]]:
    """With each giver's cargo: the least needed first, and whole bags last."""
    rooms = {each.id: each.carrying.room or 0 for each in (*givers, *takers)}
    free = {
        (each.id, kind): max(0, most - sum(t.quantity for t in each.things if t.kind == kind))
        for each in takers
        if each.is_character
        for kind, most in FREE_STORAGE.items()
    }
    loads = Loads(rooms, {}, {}, free)
    return loads, {each.id: list(_cargo_of(each, takers, loads)) for each in givers}


def _cargo_of(bearer: Bearer, takers: Sequence[Bearer], loads: Loads) -> Iterator[Cargo]:
    within = dict(_around(bearer.things, (), loads.slack))
    for kind in FREE_STORAGE:
        storage = f"{bearer.id} {kind}"
        loads.slack[storage] = overflow(bearer.things, kind, free_storage=bearer.is_character)
        within |= {thing.id: (storage,) for thing in bearer.things if thing.kind == kind}
    own = filter(is_magical_container, bearer.things if bearer.is_character else ())
    bags = {bag.id: room for bag in own if (room := room_in(bag)) > 0}
    loads.rooms.update(bags)
    others = tuple(each.id for each in takers if each.id != bearer.id)
    for move in (*packing.spare(bearer)[:MOST_MOVES], *packing.spare_bags(bearer)[:MOST_MOVES]):
        if (thing := move.thing).id not in bags:
            loads.left[thing.id] = move.count
            targets = (*bags, *others) if thing.capacity is None else others
            yield Cargo(move, thing.id, move.piece_bulk, within[thing.id], targets)


def _around(
    things: Things, bags: tuple[str, ...], slack: dict[str, int]
) -> Iterator[tuple[str, tuple[str, ...]]]:
    for thing in things:
        yield thing.id, bags
        if thing.contents:
            slack[thing.id] = contents_bulk(thing) - thing.bulk
            yield from _around(thing.contents, (*bags, thing.id), slack)


def moves_of(steps: Sequence[Step]) -> tuple[Move, ...]:
    """Steps that take the same thing to the same place are one move."""
    moves: dict[tuple[str, str], Move] = {}
    for cargo, count, target in steps:
        earlier = moves.get((cargo.id, target))
        total = count + (earlier.count if earlier else 0)
        moves[cargo.id, target] = replace(cargo.whole, count=total, target=target)
    return tuple(moves.values())
