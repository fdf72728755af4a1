"""Short formulas such as `2 + prof` or `((rogue + 1) / 2)d6`. Parsed, never run as code.

Whole numbers, names, dice, brackets, `+ - * /` (rounding down), `min(a, b)`, `max(a, b)`, and
`>=`, which gives 1 or 0.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache

from rules.dice import LARGEST_NUMBER, MOST_DICE, MOST_SIDES, Dice, Term
from rules.phrases import Refusal

LONGEST = 120

_TOKEN = re.compile(r"\s*([0-9]+|[dw](?=\s*[0-9(])|[a-z_]+|>=|\S)")
_LEVELS = ((">=",), ("+", "-"), ("*", "/"), ("d",))
_ON_NUMBERS: Mapping[str, Callable[[int, int], int]] = {
    ">=": lambda a, b: int(a >= b),
    "*": lambda a, b: a * b,
    "/": lambda a, b: a // b if b else 0,
    "min": min,
    "max": max,
}


@dataclass(frozen=True)
class _Operation:
    sign: str
    left: "_Node"
    right: "_Node"


_Node = int | str | _Operation


def work_out(text: str, numbers: Mapping[str, int]) -> Dice:
    """A name that is not among the numbers is 0, as the level in a class that one lacks."""
    return _value(_parsed(text), numbers)


def names_in(text: str) -> list[str]:
    """In the order written. Raises `Refusal` for what is no formula."""

    def walk(node: _Node) -> Iterator[str]:
        if isinstance(node, _Operation):
            yield from (*walk(node.left), *walk(node.right))
        elif isinstance(node, str):
            yield node

    return list(dict.fromkeys(walk(_parsed(text))))


def has_dice(text: str) -> bool:
    return _has_dice(_parsed(text))


def _has_dice(node: _Node) -> bool:
    if not isinstance(node, _Operation):
        return False
    return node.sign == "d" or _has_dice(node.left) or _has_dice(node.right)


@lru_cache(maxsize=2048)
def _parsed(text: str) -> _Node:
    if len(text) > LONGEST:
        raise Refusal("formula.too_long", most=LONGEST)
    plain = re.sub("[−–—]", "-", text.lower()).replace("×", "*")
    tokens = ["d" if token == "w" else token for token in reversed(_TOKEN.findall(plain))]
    unreadable = Refusal("formula.unreadable", text=text)

    def take(*wanted: str) -> str:
        return tokens.pop() if tokens and tokens[-1] in wanted else ""

    def then(mark: str) -> _Node:
        node = chain(0)
        if not take(mark):
            raise unreadable
        return node

    def join(sign: str, left: _Node, right: _Node) -> _Node:
        if sign not in "+-" and (_has_dice(left) or _has_dice(right)):
            raise Refusal("formula.dice_only_added", text=text)
        if sign in "/d" and right == 0:
            raise unreadable
        return _Operation(sign, left, right)

    def chain(level: int) -> _Node:
        if level == len(_LEVELS):
            return single()
        # As in "-2" and "d6", the left side may be missing.
        missing = {"+": 0, "-": 0, "d": 1}.get(tokens[-1]) if tokens else None
        node = missing if missing is not None and tokens[-1] in _LEVELS[level] else chain(level + 1)
        while sign := take(*_LEVELS[level]):
            node = join(sign, node, chain(level + 1))
        return node

    def single() -> _Node:
        if take("("):
            return then(")")
        if sign := take("min", "max"):
            if not take("("):
                raise unreadable
            return join(sign, then(","), then(")"))
        token = tokens.pop() if tokens else ""
        if re.fullmatch("[0-9]{1,4}", token):
            return int(token)
        if not re.fullmatch("[a-z_]+", token):
            raise unreadable
        return token

    if plain.count("(") > LONGEST // 4:
        raise unreadable
    whole = chain(0)
    if tokens:
        raise unreadable
    return whole


def _value(node: _Node, numbers: Mapping[str, int]) -> Dice:
    if not isinstance(node, _Operation):
        return Dice(modifier=node if isinstance(node, int) else numbers.get(node, 0))
    left, right = _value(node.left, numbers), _value(node.right, numbers)
    if node.sign == "d":
        count, sides = min(left.modifier, MOST_DICE), min(right.modifier, MOST_SIDES)
        return Dice((Term(count, sides),) if count > 0 and sides > 0 else ())
    if node.sign in "+-":
        both = left + (right if node.sign == "+" else negated(right))
    else:
        both = Dice(modifier=_ON_NUMBERS[node.sign](left.modifier, right.modifier))
    return Dice(both.terms, max(-LARGEST_NUMBER, min(both.modifier, LARGEST_NUMBER)))


def negated(dice: Dice) -> Dice:
    return Dice(tuple(Term(t.count, t.sides, -t.sign) for t in dice.terms), -dice.modifier)
