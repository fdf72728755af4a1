"""Spells as the lines that the sheet shows."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules import casting, checks
from rules.casting import Cast
from rules.defense import saving_attack
from rules.derive import Derived
from rules.phrases import Phrase
from rules.rolls import D20Test
from rules.spell_slots import Slots
from rules.spells import HIGHEST_SPELL_LEVEL, KnownSpell, level_label


@dataclass(frozen=True)
class Line:
    id: str
    label: Phrase
    dice: str
    save: str
    concentration: bool


@dataclass(frozen=True)
class Level:
    label: Phrase
    slots: Slots | None
    lines: list[Line]


def heading(level: int) -> Phrase:
    return level_label(level) if level else Phrase("spells.cantrips")


def roll_of(derived: Derived, cast: Cast) -> D20Test | None:
    if cast.spell.attack:
        return checks.spell_attack(derived, cast.caster)
    return saving_attack(derived, cast.caster.dc) if cast.spell.save else None


def levels_of(derived: Derived, book: Sequence[KnownSpell]) -> list[Level]:
    """Each level that has slots or spells that are ready."""
    slots = {each.level: each for each in derived.spell_slots}
    levels = (
        Level(
            heading(level),
            slots.get(level),
            [_line(derived, known) for known in book if known.ready and known.spell.level == level],
        )
        for level in range(HIGHEST_SPELL_LEVEL + 1)
    )
    return [level for level in levels if level.slots or level.lines]


def _line(derived: Derived, known: KnownSpell) -> Line:
    """With the dice of the slot that a tap would offer first."""
    spell, dice = known.spell, ""
    if spell.dice:
        dice = casting.cast_at(derived, known, casting.way_to_cast(derived, known).level).formula
    save = "" if spell.attack else spell.save
    return Line(known.id, spell.label, dice, save, spell.needs_concentration)
