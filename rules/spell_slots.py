"""Spell slots of one class or several. Pact slots stay apart."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from rules.adjustments import adjustments_of
from rules.character import AdjustBy, Adjustment, Casting, Character, ClassLevel
from rules.classes import level_row
from rules.phrases import Phrase, Refusal

PACT = "pact"
MOST_SLOTS = 20  # of one level, however they are adjusted

# Class levels to one caster level. Unless it rounds up, spellcasting begins at that level too.
_PACE = {Casting.FULL: 1, Casting.HALF: 2, Casting.HALF_UP: 2, Casting.THIRD: 3}


@dataclass(frozen=True)
class Slots:
    level: int
    maximum: int
    left: int


def spell_slots(character: Character) -> tuple[Slots, ...]:
    level = _caster_level(character.classes)
    counts = Counter(dict(enumerate(level_row("Wizard", level).spell_slots if level else (), 1)))
    if adjustments := adjustments_of(character).in_force:
        counts = Counter({at: _adjusted(counts[at], at, adjustments) for at in range(1, 10)})
    counts.update(character.slots_made)
    return tuple(
        _slots(spell_level, count, character.slots_used.get(spell_level, 0))
        for spell_level, count in sorted(counts.items())
        if count
    )


def pact_slots(character: Character) -> Slots | None:
    level = sum(each.level for each in character.classes if each.casting == Casting.PACT)
    if not level:
        return None
    counts = level_row("Warlock", level).spell_slots
    count = _adjusted(counts[-1], PACT, adjustments_of(character).in_force)
    return _slots(len(counts), count, character.pact_slots_used)


def pools(character: Character) -> dict[str, Slots]:
    """By the keys that `mark_slot` takes: a spell level, or PACT."""
    pact = pact_slots(character)
    return {str(each.level): each for each in spell_slots(character)} | (
        {PACT: pact} if pact else {}
    )


def cheapest_first(character: Character, least: int) -> dict[str, Slots]:
    """The pools from that level up. A pact slot precedes its equal: a short rest returns it."""
    fitting = (pool for pool in pools(character).items() if pool[1].level >= least)
    return dict(sorted(fitting, key=lambda pool: (pool[1].level, pool[0] != PACT)))


def slot_label(key: str, slots: Slots) -> Phrase:
    return Phrase("slot.pact" if key == PACT else "slot.plain", level=slots.level)


def mark_slot(character: Character, key: str, spent: int) -> Character:
    """Spend slots, or with a negative count get them back."""
    slots = pools(character).get(key)
    if slots is None:
        raise Refusal("slot.unknown")
    if spent > slots.left:
        raise Refusal("slot.none_left", slot=slot_label(key, slots))
    used = slots.maximum - slots.left + spent
    if used < 0:
        raise Refusal("slot.none_spent", slot=slot_label(key, slots))
    if key == PACT:
        return replace(character, pact_slots_used=used)
    return replace(character, slots_used={**character.slots_used, slots.level: used})


def _adjusted(count: int, key: int | str, adjustments: Sequence[Adjustment]) -> int:
    for each in adjustments:
        if each.target == f"spell_slots.{key}":
            moved = {AdjustBy.ADD: count + each.amount, AdjustBy.AT_LEAST: max(count, each.amount)}
            count = moved.get(each.effect, each.amount)
    return max(0, min(count, MOST_SLOTS))


def _slots(level: int, maximum: int, used: int) -> Slots:
    return Slots(level, maximum, max(0, maximum - used))


def _caster_level(classes: Sequence[ClassLevel]) -> int:
    casters = [
        (level, _PACE[each.casting])
        for each in classes
        for level in [each.level + each.level % 2 * (each.casting == Casting.HALF_UP)]
        if each.casting in _PACE and level >= _PACE[each.casting]
    ]
    if len(casters) == 1:
        # A class's own table rounds up, where the shared one rounds down.
        level, pace = casters[0]
        return -(-level // pace)
    return sum(level // pace for level, pace in casters)
