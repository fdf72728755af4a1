"""How many spells a class knows or prepares. It is a hint: feats and subclasses add more."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from rules.casting import class_of, english_name
from rules.classes import HIGHEST_LEVEL
from rules.derive import Caster, Derived
from rules.granted_spells import granted_spells, learned_too
from rules.spells import KnownSpell

_FIRST_CANTRIPS = {"Bard": 2, "Cleric": 3, "Druid": 2, "Sorcerer": 4, "Warlock": 2, "Wizard": 3}
_ONE_MORE_CANTRIP_AT = (4, 10)
# Class levels to one prepared spell. It is also the level at which preparing begins.
_PREPARING = {"Cleric": 1, "Druid": 1, "Wizard": 1, "Paladin": 2}
_KNOWN = {
    "Bard": (4, 5, 6, 7, 8, 9, 10, 11, 12, 14, 15, 15, 16, 18, 19, 19, 20, 22, 22, 22),
    "Ranger": (0, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 10, 10, 11, 11),
    "Sorcerer": (2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 12, 13, 13, 14, 14, 15, 15, 15, 15),
    "Warlock": (2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 11, 11, 12, 12, 13, 13, 14, 14, 15, 15),
}


@dataclass(frozen=True)
class Allowance:
    """A limit is None where the class's table gives none."""

    caster: Caster
    prepares: bool
    cantrips: int
    most_cantrips: int | None
    spells: int
    most_spells: int | None


def allowances(derived: Derived, known: Iterable[KnownSpell]) -> list[Allowance]:
    # A spell with an ability of its own comes from a species or a feat.
    granted = granted_spells(derived.character)
    chosen = (
        # The feature keeps it ready, so it is known but takes no place among the prepared.
        replace(each, prepared=False) if each.spell.key in granted else each
        for each in known
        if each.spell.key not in granted or learned_too(derived.character, each)
    )
    counted = [(class_of(derived, each), each) for each in chosen if not each.spell.ability]
    return [
        _allowance(derived, caster, [each for owner, each in counted if owner == caster])
        for caster in derived.casters
    ]


def as_learned(derived: Derived, book: Iterable[KnownSpell], new: KnownSpell) -> KnownSpell:
    """Prepared, unless its class has prepared all that it can."""
    caster = class_of(derived, new)
    before, after = (allowances(derived, known) for known in (book, [new]))
    for allowed, adds in zip(before, after, strict=True):
        limited = allowed.prepares and allowed.most_spells is not None
        if allowed.caster == caster and limited and adds.spells:
            return replace(new, prepared=allowed.spells < (allowed.most_spells or 0))
    return new


def _allowance(derived: Derived, caster: Caster, known: list[KnownSpell]) -> Allowance:
    name, level = english_name(caster.source), min(caster.source.level, HIGHEST_LEVEL)
    most_cantrips = most_spells = None
    if name in _FIRST_CANTRIPS:
        most_cantrips = _FIRST_CANTRIPS[name] + sum(level >= at for at in _ONE_MORE_CANTRIP_AT)
    if name in _KNOWN:
        most_spells = _KNOWN[name][level - 1]
    elif name in _PREPARING:
        share = level // _PREPARING[name]
        most_spells = max(1, share + derived.modifiers[caster.ability]) if share else 0
    prepares = name not in _KNOWN
    spells = sum(each.spell.level > 0 and (each.prepared or not prepares) for each in known)
    cantrips = sum(each.spell.level == 0 for each in known)
    return Allowance(caster, prepares, cantrips, most_cantrips, spells, most_spells)
