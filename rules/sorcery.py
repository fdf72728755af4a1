"""Flexible Casting: sorcery points to spell slots, and back."""

from dataclasses import replace

from rules import features
from rules.character import Character
from rules.derive import Derived
from rules.features import Listed
from rules.phrases import Refusal
from rules.spell_slots import mark_slot, pools

POINTS = "sorcery-points"
PRICES = {1: 2, 2: 3, 3: 5, 4: 6, 5: 7}  # by the slot's level


def to_slot(derived: Derived, level: int) -> Character:
    """A spent slot comes back. Otherwise it is one more, until the next long rest."""
    if level not in PRICES:
        raise Refusal("slot.unknown")
    character = features.with_spent(derived.character, _points(derived), PRICES[level])
    slots = pools(character).get(str(level))
    if slots and slots.left < slots.maximum:
        return mark_slot(character, str(level), -1)
    made = character.slots_made
    return replace(character, slots_made={**made, level: made.get(level, 0) + 1})


def to_points(derived: Derived, slot: str) -> Character:
    """What would pass the maximum is lost."""
    points, character = _points(derived), mark_slot(derived.character, slot, 1)
    return features.with_changed(
        character, points, features.regain(points, pools(character)[slot].level)
    )


def _points(derived: Derived) -> Listed:
    if points := features.counter_of(derived, POINTS):
        return points
    raise Refusal("effect.no_counter")
