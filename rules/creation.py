"""A new character, with all that follows from a known species or class filled in."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from rules.abilities import modifier
from rules.character import Ability, Character, ClassLevel, Training, Vitals
from rules.classes import HIGHEST_LEVEL, find_class
from rules.effects.gathering import gather
from rules.figures import Figure
from rules.hit_points import base_hp_for
from rules.phrases import Refusal
from rules.scores import scores_to_store
from rules.sizes import Size
from rules.species import find_species


def class_level(name: str, level: int, hit_die: int | None = None) -> ClassLevel:
    known = find_class(name)
    levels = known.at(level) if known else ClassLevel(name, level)
    return replace(levels, hit_die=hit_die or levels.hit_die)


def check_classes(classes: Sequence[ClassLevel]) -> None:
    if not classes:
        raise Refusal("character.no_class")
    if sum(each.level for each in classes) > HIGHEST_LEVEL:
        raise Refusal("character.too_many_levels", most=HIGHEST_LEVEL)
    if len({each.name.casefold() for each in classes}) < len(classes):
        raise Refusal("character.class_twice")


def with_species(character: Character, name: str) -> Character:
    known = find_species(name)
    if known is None:
        return replace(character, species=name)
    old = find_species(character.species)
    resistances = character.resistances - old.resistances if old else character.resistances
    return replace(
        character,
        species=known.name,
        size=known.size,
        speed=known.speed,
        species_darkvision=known.darkvision,
        powerful_build=known.powerful_build,
        resistances=resistances | known.resistances,
        skills={**dict.fromkeys(sorted(known.skills), Training.PROFICIENT), **character.skills},
        weapon_training=character.weapon_training | known.weapon_training,
    )


def with_classes(character: Character, classes: Sequence[ClassLevel]) -> Character:
    """Proficiencies come and go with the classes; those set by hand stay as they are."""
    check_classes(classes)
    before, after = _taught(character.classes), _taught(classes)
    changed: dict[str, Any] = {
        name: getattr(character, name) - (before[name] - after[name]) | (after[name] - before[name])
        for name in before
    }
    return replace(character, classes=tuple(classes), **changed)


def _taught(classes: Sequence[ClassLevel]) -> dict[str, frozenset[str]]:
    """Only the first class gives its saves and all of its training."""
    saves = armor = weapons = frozenset[str]()
    for place, levels in enumerate(classes):
        known = find_class(levels.name)
        if known and place == 0:
            saves, armor, weapons = known.saves, known.armor_training, known.weapon_training
        elif known:
            armor, weapons = armor | known.multiclass_armor, weapons | known.multiclass_weapons
    return {"saves": saves, "armor_training": armor, "weapon_training": weapons}


def with_maximum_hp(character: Character, maximum: int, con_mod: int) -> Character:
    """A typed maximum has in it whatever the character's features add."""
    gains = gather(character).figure(Figure(0), "max_hp", innate=True).value
    base = base_hp_for(maximum - gains, character.level, con_mod, tough=False)
    return replace(character, base_hp=base)


def new_character(
    name: str,
    species: str,
    classes: Sequence[ClassLevel],
    scores: Mapping[Ability, int],
    max_hp: int,
    *,
    size: Size | None = None,
    speed: int | None = None,
    saves: Iterable[Ability] = (),
    tough: bool = False,
    durable: bool = False,
    powerful_build: bool = False,
) -> Character:
    blank = Character(name, scores, (), 0, Vitals(max_hp), tough=tough, durable=durable)
    character = with_species(with_classes(blank, classes), species)
    character = replace(
        character,
        scores=scores_to_store(character),
        size=size or character.size,
        speed=character.speed if speed is None else speed,
        powerful_build=powerful_build or character.powerful_build,
        saves=frozenset(saves) or character.saves,
    )
    return with_maximum_hp(character, max_hp, modifier(scores[Ability.CON]))
