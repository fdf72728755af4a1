"""The spells that a feature brings. They are always prepared, and outside the class's limit."""

from dataclasses import dataclass, replace
from functools import cache

from rules import spells
from rules.character import Character
from rules.class_features import givers_of, keys_held
from rules.classes import find_class
from rules.derive import Derived
from rules.features import Listed, features_of
from rules.phrases import Phrase
from rules.spells import KnownSpell
from rules.tables import rows

_LOWEST_ARCANUM = 6


@dataclass(frozen=True)
class Terms:
    """How a feature has its spell paid for, where that is not simply with a slot."""

    label: Phrase
    level: int
    counter: Listed | None  # None: as often as one likes
    takes_a_slot: bool = False


def terms_of(derived: Derived, known: KnownSpell) -> Terms | None:
    spell = known.spell
    if row := _paid_otherwise().get(spell.key):
        key, level, slot = row["feature"], int(row["cast_at"]), row["slot"] == "yes"
    elif spell.level >= _LOWEST_ARCANUM and _is_a_warlocks(known):
        key, level, slot = f"mystic-arcanum-{spell.level}", spell.level, False
    else:
        return None
    for each in features_of(derived):
        if each.key == key:
            return Terms(each.label, level, each if each.maximum else None, slot)
    return None


def _is_a_warlocks(known: KnownSpell) -> bool:
    named = find_class(known.class_name)
    return named.name == "Warlock" if named else spells.on_list(known.spell, "Warlock")


def granted_spells(character: Character) -> dict[str, KnownSpell]:
    """The spells that the character's features bring, by their keys."""
    held, givers = set(keys_held(character)), givers_of(character)
    granted = {}
    for row in _rows():
        if row["feature"] not in held or row["giver"] not in givers:
            continue
        _giver, class_name, level = givers[row["giver"]]
        keys = row["spells"].split() if level >= int(row["level"]) else ()
        for spell in filter(None, map(spells.find, keys)):
            granted[spell.key] = KnownSpell(replace(spell, ability=row["ability"]), class_name)
    return granted


@cache
def _rows() -> list[dict[str, str]]:
    return rows("granted_spells")


@cache
def _paid_otherwise() -> dict[str, dict[str, str]]:
    return {row["spells"]: row for row in _rows() if row["cast_at"]}
