"""Which of a turn's options are at hand, and in what order: the best first, by what they cost.

Nothing moves because it is spent, so that a second tap never lands on something else.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from enum import StrEnum

from rules.attacks import Attack
from rules.turn_options import Casting, Cost, Option, Rank, Use

ROOM = 22  # in halves of a row, which keeps a phone's Play tab to two screens
ASSURED = 4  # so many of each cost come before the rest of any other
MOST_MARKS = 200


class Mark(StrEnum):
    PINNED = "pinned"
    HIDDEN = "hidden"


Marks = Mapping[str, str]  # a Mark by the option's key, or a Cost by `cost_key`


def ranked(options: Iterable[Option], marks: Marks) -> list[Option]:
    """What is pinned, then the surest attack that is always there, then by rank and worth."""
    options = list(options)
    steady = (each for each in options if each.at_will and each.cost == Cost.ACTION)
    shown = (each for each in steady if marks.get(each.key) != Mark.HIDDEN)
    lead = max(shown, key=lambda each: each.worth, default=None)
    options = [replace(each, rank=Rank.LEAD) if each is lead else each for each in options]
    options.sort(key=lambda each: each.worth, reverse=True)
    return sorted(options, key=lambda each: (marks.get(each.key) != Mark.PINNED, each.rank))


def without_spells(options: Iterable[Option], marks: Marks) -> Marks:
    """For as long as none can be cast, as in a beast's form."""
    spells = (each.key for each in options if isinstance(each.what, Casting))
    return {**marks, **dict.fromkeys(spells, Mark.HIDDEN)}


def is_wide(option: Option) -> bool:
    """Whether it needs a whole row for its figures."""
    what = option.what
    counted = isinstance(what, Use) and what.counted
    return bool(counted or isinstance(what, Attack) or option.rank == Rank.LEAD)


def at_hand(in_order: Iterable[Option], marks: Marks) -> list[Option]:
    """All that is pinned, and of the rest what fits."""
    shown = [each for each in in_order if marks.get(each.key) != Mark.HIDDEN]
    seen = Counter[Cost]()
    claims = []
    for place, option in enumerate(shown):
        seen[option.cost] += 1
        assured = seen[option.cost] <= ASSURED and option.rank < Rank.SPARE
        pinned = marks.get(option.key) == Mark.PINNED
        claims.append((not pinned, not assured, place))
    room, taken = ROOM, []
    for unpinned, _waits, place in sorted(claims):
        room -= 2 if is_wide(shown[place]) else 1
        if room >= 0 or not unpinned:
            taken.append(place)
    return [shown[place] for place in sorted(taken)]


def by_cost(in_order: list[Option]) -> list[tuple[Cost, list[Option]]]:
    groups = ((cost, [each for each in in_order if each.cost == cost]) for cost in Cost)
    return [(cost, options) for cost, options in groups if options]


def marked(
    marks: Marks, key: str, mark: Mark | Cost | None, present: Iterable[str]
) -> dict[str, str]:
    """A mark waits for a weapon that is put away, unless there are too many."""
    others = {name: value for name, value in marks.items() if name != key}
    if len(others) >= MOST_MARKS:
        kept = [name for name in dict.fromkeys(present) if name in others][: MOST_MARKS - 1]
        others = {name: others[name] for name in kept}
    return others | ({key: mark.value} if mark else {})
