"""What ends concentration without a save. The save itself is `checks.concentration_save`."""

from collections.abc import Iterable

from rules.character import Life, RestKind, Vitals
from rules.conditions import CANNOT_ACT
from rules.measures import seconds

REST_SECONDS = {RestKind.SHORT: 600, RestKind.LONG: 8 * 3600, RestKind.FULL: 24 * 3600}


def can_concentrate(vitals: Vitals, conditions: Iterable[str]) -> bool:
    return vitals.life == Life.CONSCIOUS and set(conditions).isdisjoint(CANNOT_ACT)


def outlasts(duration: str, rest: RestKind) -> bool:
    """A duration that is not understood is left to the player."""
    span = seconds(duration)
    return span is None or span > REST_SECONDS[rest]
