"""The SRD's classes and their level tables."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from rules.character import Ability, Casting, Character, ClassLevel
from rules.phrases import Phrase, named
from rules.tables import rows

HIGHEST_LEVEL = 20
HIT_DICE = (6, 8, 10, 12)


@dataclass(frozen=True)
class CharacterClass:
    name: str
    name_de: str
    also_de: str
    hit_die: int
    saves: frozenset[Ability]
    spell_ability: Ability | None
    casting: Casting
    armor_training: frozenset[str]
    weapon_training: frozenset[str]
    multiclass_armor: frozenset[str]  # what it teaches as a second class
    multiclass_weapons: frozenset[str]

    @property
    def label(self) -> Phrase:
        return named(self.name, self.name_de)

    def at(self, level: int) -> ClassLevel:
        return ClassLevel(
            self.name, level, self.hit_die, casting=self.casting, spell_ability=self.spell_ability
        )


@dataclass(frozen=True)
class LevelRow:
    spell_slots: tuple[int, ...]  # from spell level 1, without trailing zeros
    features_gained: tuple[str, ...]
    counters: Mapping[str, str]


@cache
def all_classes() -> tuple[CharacterClass, ...]:
    return tuple(
        CharacterClass(
            name=row["name"],
            name_de=row["name_de"],
            also_de=row["also_de"],
            hit_die=int(row["hit_die"]),
            saves=frozenset(map(Ability, row["saves"].split())),
            spell_ability=Ability(row["spell_ability"]) if row["spell_ability"] else None,
            casting=Casting(row["casting"]),
            armor_training=frozenset(row["armor_training"].split()),
            weapon_training=frozenset(row["weapon_training"].split()),
            multiclass_armor=frozenset(row["multiclass_armor"].split()),
            multiclass_weapons=frozenset(row["multiclass_weapons"].split()),
        )
        for row in rows("classes")
    )


def find_class(name: str) -> CharacterClass | None:
    """By its English or German name, in any case. None for homebrew."""
    return _by_name().get(name.strip().casefold())


def class_label(name: str) -> Phrase:
    known = find_class(name)
    return known.label if known else named(name)


def casting_label(casting: Casting) -> Phrase:
    return Phrase(f"casting.{casting}")


def levels_in(character: Character, name: str) -> int:
    """The character's levels in one of the SRD's classes."""
    wanted = _by_name()[name.casefold()]
    return sum(each.level for each in character.classes if find_class(each.name) is wanted)


def level_row(name: str, level: int) -> LevelRow:
    """A line of an SRD class's table, by its English name."""
    return _level_rows()[name, min(level, HIGHEST_LEVEL)]


@cache
def _by_name() -> dict[str, CharacterClass]:
    return {
        name.casefold(): each
        for each in all_classes()
        for name in (each.name, each.name_de, each.also_de)
    }


@cache
def _level_rows() -> dict[tuple[str, int], LevelRow]:
    return {
        (row["class"], int(row["level"])): LevelRow(
            spell_slots=tuple(map(int, row["spell_slots"].split())),
            features_gained=tuple(filter(None, row["features_gained"].split("; "))),
            counters=dict(pair.split("=") for pair in row["counters"].split()),
        )
        for row in rows("class_levels")
    }
