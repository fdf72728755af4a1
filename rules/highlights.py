"""What stands out of the lines that tell of a tap: its totals, and a moment for the whole table."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import cast

from rules.character import Life
from rules.dying import score_of
from rules.phrases import Phrase, Value

_SUMS = ("dice.sum", "roll.sum_of_two")
_ON_MONSTERS = (
    "monster.hurt",
    "monster.falls",
    "monster.struck",
    "monster.struck_down",
    "monster.minions_hurt",
)
_ON_CHARACTERS = ("health.hurt", "health.hurt_after", "call.offered")
_MOMENTS = {"roll.mega": "mega", "dying.revealed": "reveal"}
_OUTCOMES = {
    "dying.died": Life.DEAD,
    "dying.stabilized": Life.STABLE,
    "dying.spared": Life.STABLE,
    "dying.woke": Life.CONSCIOUS,
    "hp.back_up": Life.CONSCIOUS,
}


@dataclass(frozen=True)
class Reveal:
    name: Value
    saves: list[tuple[int, int, int]]  # each face with its successes and failures
    life: Life  # when all is done, the healing too


def totals(lines: Sequence[Value]) -> list[Value]:
    """That of the d20 test, then the amount. Of several of a kind, none stands for them all."""
    tests = [total for code, total in _rolled(lines) if code != "roll.expression"]
    # Damage of several types is added up only by the line that deals it.
    dealt = _thrown(lines) or _amounts(lines, _ON_MONSTERS)
    amount = damage(lines) if dealt else None
    return [] if len(tests) > 1 else [*tests, *([] if amount is None else [amount])]


def damage(lines: Sequence[Value]) -> "Value | None":
    """What a blow comes to, if that is known yet."""
    landed = _sole(_amounts(lines, (*_ON_MONSTERS, *_ON_CHARACTERS)))
    if landed:
        # Only the GM is told what a monster's resistances leave.
        return (_sole(_amounts(lines, ("monster.takes",))) or landed)[0]
    if any(line.code == "spells.resisted" for line in _phrases(lines)):
        return None
    grazed = _sole(_amounts(lines, ("running.despite_the_miss",)))
    return next(iter(grazed or _sole(_thrown(lines))), None)


def moment(lines: Sequence[Value]) -> str:
    return next((_MOMENTS[each.code] for each in _phrases(lines) if each.code in _MOMENTS), "")


def reveals(lines: Sequence[Value]) -> list[Reveal]:
    """One for each character whose death saves were rolled."""
    phrases, found = list(_phrases(lines)), []
    for place, line in enumerate(phrases, 1):
        if line.code == "dying.revealed":
            # The next line with a name in it may tell of someone else.
            theirs = takewhile(lambda each: "name" not in each.values, phrases[place:])
            lives = [Life.DYING, *(_OUTCOMES[e.code] for e in theirs if e.code in _OUTCOMES)]
            saves = [(face, *score_of(face)) for face in cast(list[int], line.values["faces"])]
            found.append(Reveal(line.values.get("name", ""), saves, lives[-1]))
    return found


def _rolled(lines: Sequence[Value]) -> Iterator[tuple[str, Value]]:
    for line in _phrases(lines):
        if (total := line.values.get("sum")) and isinstance(total, Phrase) and total.code in _SUMS:
            yield line.code, total.values["total"]


def _thrown(lines: Sequence[Value]) -> list[Value]:
    rolled = [total for code, total in _rolled(lines) if code == "roll.expression"]
    return _amounts(lines, ("attacks.dealt",)) or rolled


def _amounts(lines: Sequence[Value], codes: Sequence[str]) -> list[Value]:
    return [line.values["amount"] for line in _phrases(lines) if line.code in codes]


def _sole(amounts: list[Value]) -> list[Value]:
    """Several blows on minions are told as a text, which is no total."""
    return amounts if len(amounts) == 1 and isinstance(amounts[0], int) else []


def _phrases(lines: Iterable[Value]) -> Iterator[Phrase]:
    return (line for line in lines if isinstance(line, Phrase))
