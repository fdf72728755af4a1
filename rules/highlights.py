"""What stands out of the lines that tell of a tap: its totals, and a moment for the whole table."""

from collections.abc import Iterable, Iterator, Sequence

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


def totals(lines: Sequence[Value]) -> list[Value]:
    """That of the d20 test, then the amount. Of several of a kind, none stands for them all."""
    tests = [total for code, total in _rolled(lines) if code != "roll.expression"]
    # Damage of several types is added up only by the line that deals it.
    amount = _sole(_thrown(lines)) or _sole(_amounts(lines, _ON_MONSTERS))
    return [] if len(tests) > 1 else [*tests, *amount]


def damage(lines: Sequence[Value]) -> "Value | None":
    """What a blow comes to, if that is known yet."""
    landed = _sole(_amounts(lines, (*_ON_MONSTERS, *_ON_CHARACTERS)))
    return next(iter(landed or _sole(_thrown(lines))), None)


def moment(lines: Sequence[Value]) -> str:
    return next((_MOMENTS[each.code] for each in _phrases(lines) if each.code in _MOMENTS), "")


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
