"""The spells that a feature brings. They are always prepared, and outside the class's limit."""

from dataclasses import replace
from functools import cache

from rules import spells
from rules.character import Character
from rules.class_features import givers_of, keys_held
from rules.spells import KnownSpell
from rules.tables import rows


def granted_spells(character: Character) -> dict[str, KnownSpell]:
    """By the spell's key."""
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
