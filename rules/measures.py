"""A spell's casting time, range and duration: the catalogue's are understood, others kept."""

import re

from rules.phrases import Phrase, named

_COUNTED = re.compile(
    r"([0-9]{1,4}) (action|bonus action|reaction|round|minute|hour|day|feet|mile)s?"
)
_WORDS = ("self", "touch", "sight", "unlimited", "special", "instantaneous", "until dispelled")
_SECONDS = {"round": 6, "minute": 60, "hour": 3600, "day": 86400}


def measure(text: str) -> Phrase:
    plain = text.lower()
    if match := _COUNTED.fullmatch(plain):
        return Phrase(f"measure.{match[2].replace(' ', '_')}", count=int(match[1]))
    return Phrase(f"measure.{plain.replace(' ', '_')}") if plain in _WORDS else named(text)


def seconds(text: str) -> int | None:
    """None for anything but a span of time."""
    match = _COUNTED.fullmatch(text.lower())
    return int(match[1]) * _SECONDS[match[2]] if match and match[2] in _SECONDS else None
