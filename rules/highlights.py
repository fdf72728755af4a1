"""What stands out of the lines that tell of a tap: its totals, and a moment for the whole table."""

from collections.abc import Iterable, Iterator, Sequence

from rules.phrases import Phrase, Value

_SUMS = ("dice.sum", "roll.sum_of_two")
_MOMENTS = {"roll.mega": "mega", "dying.revealed": "reveal"}


def totals(lines: Sequence[Value]) -> list[Value]:
    """That of the d20 test, then the amount. Of several of a kind, none stands for them all."""
    tests: list[Value] = []
    amounts: list[Value] = []
    for line in _phrases(lines):
        if (total := line.values.get("sum")) and isinstance(total, Phrase) and total.code in _SUMS:
            (amounts if line.code == "roll.expression" else tests).append(total.values["total"])
    dealt = [line.values["amount"] for line in _phrases(lines) if line.code == "attacks.dealt"]
    amounts = dealt or amounts
    return [] if len(tests) > 1 else [*tests, *(amounts if len(amounts) == 1 else ())]


def moment(lines: Sequence[Value]) -> str:
    return next((_MOMENTS[each.code] for each in _phrases(lines) if each.code in _MOMENTS), "")


def _phrases(lines: Iterable[Value]) -> Iterator[Phrase]:
    return (line for line in lines if isinstance(line, Phrase))
