"""Moves within the party that leave nobody Encumbered."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate

from rules import packing, stacks
from rules.inventory import FREE_STORAGE, carried, carrying
from rules.loads import Cargo, Loads, Step, loads_of, moves_of
from rules.packing import BEHIND, MOST_MOVES, Bearer, Importance, Move
from rules.things import walk

# The search runs while the campaign is locked, so it gives up after this many tries.
MOST_TRIES = 40_000
_MOST_STEPS = 12
_SET_UP = 200  # what a search costs before its first try, in tries

Cargos = Mapping[str, Sequence[Cargo]]
_Plan = tuple[tuple[Move, ...], tuple[Move, ...]]  # the moves, and what stays behind


@dataclass(frozen=True)
class Spread:
    moves: tuple[Move, ...]
    behind: tuple[Move, ...]  # what nobody has room for
    stuck: tuple[str, ...]  # those who are Encumbered by what they cannot do without
    last: tuple[Move, ...] = ()  # moves into the room that leaving the rest behind makes


def spread(loaded: Sequence[Bearer], takers: Sequence[Bearer]) -> Spread:
    """The fewest moves, and of those the least needed things to the first takers with room.

    One of `loaded` who is not Encumbered only gives something to make room for a larger thing.
    Where the search gives up, each move sheds as much as can be.
    """
    loads, cargos = loads_of(loaded, takers)
    alone = list(map(packing.shed, loaded))
    stuck = tuple(each.id for each, (_going, over) in zip(loaded, alone, strict=True) if over > 0)
    search = _Search({pk: own for pk, own in cargos.items() if pk not in stuck}, MOST_TRIES)
    steps = search.fewest(loads) or []
    steps += _greedily(loads.after(*steps), cargos)
    moves = moves_of(steps)
    behind = tuple(move for each in loaded for move in packing.shed(_without(each, moves))[0])
    by_id = {cargo.id: cargo for own in cargos.values() for cargo in own}

    def is_cargo(going: Sequence[Move]) -> bool:
        return all(each.thing.id in by_id for each in going)

    plans = [(moves, behind)]
    if behind and not stuck:
        unhelped = tuple(move for going, _excess in alone for move in going)
        for start in filter(is_cargo, (behind, unhelped)):
            plans += _leaving_less(loads, cargos, by_id, start)
    spreads = (
        _filled_up(loads, by_id, plan, stuck) if is_cargo(plan[1]) else Spread(*plan, stuck)
        for plan in plans
    )
    return min(spreads, key=_loss)


class _Search:
    def __init__(self, cargos: Cargos, tries: int) -> None:
        self.cargos, self.tries = cargos, tries
        self.most_shed = {
            pk: [0, *accumulate(sorted((c.whole.count * c.piece for c in own), reverse=True))]
            for pk, own in cargos.items()
        }

    def fewest(self, loads: Loads) -> list[Step] | None:
        if self._room_in_all(loads) < 0:
            return None
        least = sum(self._least(pk, loads.rooms[pk]) for pk in self.cargos)
        found = (self._within(loads, most - least) for most in range(least, _MOST_STEPS + 1))
        return next((steps for steps in found if steps is not None), None)

    def _room_in_all(self, loads: Loads) -> int:
        """At best, with the ration boxes and purses filled."""
        room = sum(each for pk, each in loads.rooms.items() if each > 0 or pk in self.cargos)
        for kind in FREE_STORAGE:
            free = sum(count for (_pk, of), count in loads.free.items() if of == kind)
            loose = (c for own in self.cargos.values() for c in own if c.whole.thing.kind == kind)
            room += sum(min(free, loads.left[cargo.id]) * cargo.piece for cargo in loose)
        return room

    def _least(self, pk: str, room: int) -> int:
        """The steps that this bearer needs at best."""
        if room >= 0:
            return 0
        shed = self.most_shed.get(pk, ())
        return steps if (steps := bisect_left(shed, -room)) < len(shed) else _MOST_STEPS + 1

    def _within(self, loads: Loads, detours: int) -> list[Step] | None:
        """With at most this many steps more than everyone needs at best."""
        rooms = loads.rooms
        source = min(self.cargos, key=rooms.__getitem__, default="")
        if rooms.get(source, 0) >= 0:
            return []
        now = self._least(source, rooms[source])
        for cargo, count, target in self._steps(loads, source):
            self.tries -= 1
            if self.tries < 0:
                return None
            taken = rooms[target] - loads.weight(cargo, count, target)
            detour = 1 + self._least(source, rooms[source] + loads.relief(cargo, count)) - now
            detour += self._least(target, taken) - self._least(target, rooms[target])
            if detour <= detours and (taken >= 0 or target in self.cargos):
                rest = self._within(loads.after((cargo, count, target)), detours - detour)
                if rest is not None:
                    return [(cargo, count, target), *rest]
        return None

    def _steps(self, loads: Loads, source: str) -> Iterator[Step]:
        """First what fits. Then what the taker must make room for."""
        unlike: dict[object, tuple[Cargo, int]] = {}
        for cargo in self.cargos[source]:
            if wanted := loads.wanted(cargo):
                likeness = cargo.piece, loads.left[cargo.id], cargo.within, cargo.whole.thing.kind
                unlike.setdefault((likeness, cargo.targets), (cargo, wanted))
        too_large = []
        for cargo, wanted in unlike.values():
            for target in cargo.targets:
                if count := min(wanted, loads.fitting(cargo, target)):
                    yield cargo, count, target
                if count < wanted and target in self.cargos:
                    too_large.append((cargo, wanted, target))
        yield from too_large


def _greedily(loads: Loads, cargos: Cargos) -> list[Step]:
    steps = []
    for source in sorted(cargos, key=loads.rooms.__getitem__):
        for _ in range(MOST_MOVES):
            if loads.rooms[source] >= 0 or not (best := _most_relief(loads, cargos[source])):
                break
            steps.append(best)
            loads = loads.after(best)
    return steps


def _most_relief(loads: Loads, own: Sequence[Cargo]) -> Step | None:
    best, most = None, 0
    for cargo in own:
        wanted, excess = loads.wanted(cargo), -loads.rooms[cargo.whole.source]
        for target in cargo.targets if wanted * cargo.piece > most else ():
            count = min(wanted, loads.fitting(cargo, target))
            if (relief := min(excess, loads.relief(cargo, count))) > most:
                best, most = (cargo, count, target), relief
    return best


def _leaving_less(
    loads: Loads, cargos: Cargos, by_id: Mapping[str, Cargo], behind: Sequence[Move]
) -> Iterator[_Plan]:
    """Plans around what stays behind, then takes along what it can of that, the dearest first."""
    search, tries = _Search(cargos, 0), MOST_TRIES // 2

    def leaving(counts: Mapping[str, int]) -> list[Step] | None:
        nonlocal tries
        left = [(by_id[pk], count, BEHIND) for pk, count in counts.items() if count]
        rest = loads.after(*left)
        # The moves may be made alone, so nobody is given anything for the room that this frees.
        for source in {cargo.whole.source for cargo, _count, _target in left}:
            rest.rooms[source] = min(0, rest.rooms[source])
        search.tries = given = min(tries, MOST_TRIES // 10)
        found = search.fewest(rest)
        tries -= given - search.tries + _SET_UP
        return found

    counts = {each.thing.id: each.count for each in behind}
    if (steps := leaving(counts)) is None:
        return
    for move in sorted(behind, key=lambda each: packing.importance(each.thing))[::-1]:
        pk, too_few, tried = move.thing.id, -1, 0
        while too_few + 1 < counts[pk] and tries > 0:
            if (found := leaving({**counts, pk: tried})) is None:
                too_few = tried
            else:
                steps, counts[pk] = found, tried
            tried = (too_few + counts[pk]) // 2
    yield moves_of(steps), moves_of([(by_id[pk], n, BEHIND) for pk, n in counts.items() if n])


def _filled_up(
    loads: Loads, by_id: Mapping[str, Cargo], plan: _Plan, stuck: tuple[str, ...]
) -> Spread:
    """Whatever room a plan leaves is given to what would stay behind, the dearest first."""
    moves, behind = plan
    steps = [(by_id[each.thing.id], each.count, each.target) for each in (*moves, *behind)]
    loads, more, left = loads.after(*steps), [], {}
    ranked = sorted(behind, key=lambda each: (packing.importance(each.thing), each.piece_bulk))
    for move in reversed(ranked):
        cargo, count = by_id[move.thing.id], move.count
        kept = min(count, max(0, loads.rooms[move.source]) // cargo.piece)
        loads.rooms[move.source] -= kept * cargo.piece
        count -= kept
        fits = {pk: min(count, loads.fitting(cargo, pk)) for pk in cargo.targets}
        for target in sorted(filter(fits.get, fits), key=fits.__getitem__, reverse=True):
            if taken := min(count, fits[target]):
                loads.take_on(cargo, taken, target)
                more.append((cargo, taken, target))
                count -= taken
        left[cargo.id] = count
    rest = tuple(replace(each, count=left[each.thing.id]) for each in behind if left[each.thing.id])
    laden = {each.source for each in behind} if rest else set()
    first = [*steps[: len(moves)], *(step for step in more if step[2] not in laden)]
    last = [step for step in more if step[2] in laden]
    return Spread(moves_of(first), rest, stuck, moves_of(last))


def _loss(plan: Spread) -> list[int]:
    """The bulk that stays behind, the most important first; then the number of moves."""
    lost: Counter[Importance] = Counter()
    for move in plan.behind:
        lost[packing.importance(move.thing)] += move.count * move.piece_bulk
    return [*(lost[rank] for rank in reversed(Importance)), len(plan.moves) + len(plan.last)]


def _without(bearer: Bearer, moves: Sequence[Move]) -> Bearer:
    gone: Counter[str] = Counter()
    for move in moves:
        gone[move.thing.id] += move.count
    things = bearer.things
    for thing in walk(bearer.things):
        if gone[thing.id]:
            things = stacks.replaced(things, thing, stacks.split(thing, gone[thing.id])[0])
    before, after = (
        carried(each, free_storage=bearer.is_character).value for each in (bearer.things, things)
    )
    used = replace(bearer.carrying.used, value=bearer.carrying.used.value - before + after)
    return replace(bearer, things=things, carrying=carrying(bearer.carrying.limit, used))
