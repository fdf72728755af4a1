"""Spell slots of one class or several. Pact slots stay apart."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.character import Casting, Character, ClassLevel
from rules.classes import level_row

# Class levels to one caster level. It is also the level at which spellcasting begins.
_PACE = {Casting.FULL: 1, Casting.HALF: 2, Casting.THIRD: 3}


@dataclass(frozen=True)
class Slots:
    level: int
    maximum: int
    left: int


def spell_slots(character: Character) -> tuple[Slots, ...]:
    level = _caster_level(character.classes)
    counts = level_row("Wizard", level).spell_slots if level else ()
    return tuple(
        _slots(spell_level, count, character.slots_used.get(spell_level, 0))
        for spell_level, count in enumerate(counts, start=1)
    )


def pact_slots(character: Character) -> Slots | None:
    level = sum(each.level for each in character.classes if each.casting == Casting.PACT)
    if not level:
        return None
    counts = level_row("Warlock", level).spell_slots
    return _slots(len(counts), counts[-1], character.pact_slots_used)


def _slots(level: int, maximum: int, used: int) -> Slots:
    return Slots(level, maximum, max(0, maximum - used))


def _caster_level(classes: Sequence[ClassLevel]) -> int:
    casters = [
        (each.level, _PACE[each.casting])
        for each in classes
        if each.casting in _PACE and each.level >= _PACE[each.casting]
    ]
    if len(casters) == 1:
        # A class's own table rounds up, where the shared one rounds down.
        level, pace = casters[0]
        return -(-level // pace)
    return sum(level // pace for level, pace in casters)
