"""The spells that a feature brings. They are always prepared, and outside the class's limit."""

from collections.abc import Iterator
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
    return {
        spell.key: KnownSpell(replace(spell, ability=row["ability"]), class_name)
        for row, class_name in _in_force(character)
        for spell in filter(None, map(spells.find, row["spells"].split()))
    }


def added_to_list(character: Character, class_name: str) -> set[str]:
    """The keys of the spells that features put on a class's list, to be learned like the others."""
    held = keys_held(character)
    own = (row for row in _expanded() if row["feature"] in held and row["class"] == class_name)
    return {key for row in own for key in row["spells"].split()}


def only_lent(character: Character, known: KnownSpell) -> bool:
    """Whether no class has it yet, so that one can still learn it."""
    return known.granted and known.spell.key in _beside_the_classes(character)


def learned_too(character: Character, known: KnownSpell) -> bool:
    """Whether a class has learned from its own list what a feature lets them cast anyway."""
    named = find_class(known.class_name)
    learned = named is not None and not known.granted and spells.on_list(known.spell, named.name)
    return learned and known.spell.key in _beside_the_classes(character)


def _beside_the_classes(character: Character) -> set[str]:
    """The granted spells that are cast on a feature's own terms or with its own ability."""
    own, prepared = set[str](), set[str]()
    for row, _class_name in _in_force(character):
        (own if row["cast_at"] or row["ability"] else prepared).update(row["spells"].split())
    return own - prepared


def _in_force(character: Character) -> Iterator[tuple[dict[str, str], str]]:
    """Each row that applies, with the class that it comes from."""
    held, givers = set(keys_held(character)), givers_of(character)
    for row in _rows():
        if row["feature"] in held and row["giver"] in givers:
            _giver, class_name, level = givers[row["giver"]]
            if level >= int(row["level"]):
                yield row, class_name


@cache
def _rows() -> list[dict[str, str]]:
    return rows("granted_spells")


@cache
def _expanded() -> list[dict[str, str]]:
    return rows("expanded_spells")


@cache
def _paid_otherwise() -> dict[str, dict[str, str]]:
    return {row["spells"]: row for row in _rows() if row["cast_at"]}
