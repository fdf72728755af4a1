"""Figures written as text. The catalogue's are understood; any other is kept as it is."""

import re

from rules.dice import Dice, parse
from rules.phrases import Phrase, Refusal, named

_COUNTED = re.compile(
    r"([0-9]{1,4}) (action|bonus action|reaction|round|minute|hour|day|feet|mile)s?"
)
_WORDS = ("self", "touch", "sight", "unlimited", "special", "instantaneous", "until dispelled")
_SECONDS = {"round": 6, "minute": 60, "hour": 3600, "day": 86400}


def dice_in(text: str) -> Dice | None:
    """None for a blank or unreadable text: one imported figure must not lock a whole sheet."""
    try:
        return parse(text)
    except Refusal:
        return None


def measure(text: str) -> Phrase:
    """A casting time, range or duration."""
    plain = text.lower()
    if match := _COUNTED.fullmatch(plain):
        return Phrase(f"measure.{match[2].replace(' ', '_')}", count=int(match[1]))
    return Phrase(f"measure.{plain.replace(' ', '_')}") if plain in _WORDS else named(text)


def seconds(text: str) -> int | None:
    """None for anything but a span of time."""
    match = _COUNTED.fullmatch(text.lower())
    return int(match[1]) * _SECONDS[match[2]] if match and match[2] in _SECONDS else None
