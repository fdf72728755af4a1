"""A new character, with all that follows from a known species or class filled in."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from rules.abilities import modifier
from rules.character import Ability, Character, ClassLevel, Vitals
from rules.classes import HIGHEST_LEVEL, find_class
from rules.hit_points import base_hp_for
from rules.phrases import Refusal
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
    return replace(
        character,
        species=known.name,
        size=known.size,
        speed=known.speed,
        species_darkvision=known.darkvision,
        powerful_build=known.powerful_build,
    )


def with_maximum_hp(character: Character, maximum: int, con_mod: int) -> Character:
    base = base_hp_for(maximum, character.level, con_mod, tough=character.tough)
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
    check_classes(classes)
    known = [each for each in (find_class(levels.name) for levels in classes) if each]
    first = find_class(classes[0].name)
    blank = Character(name, scores, tuple(classes), 0, Vitals(max_hp), tough=tough, durable=durable)
    character = with_species(blank, species)
    character = replace(
        character,
        size=size or character.size,
        speed=character.speed if speed is None else speed,
        powerful_build=powerful_build or character.powerful_build,
        saves=frozenset(saves) or (first.saves if first else frozenset()),
        armor_training=frozenset().union(*(each.armor_training for each in known)),
        weapon_training=frozenset().union(*(each.weapon_training for each in known)),
    )
    return with_maximum_hp(character, max_hp, modifier(scores[Ability.CON]))
