"""A new character, with all that follows from a known species or class filled in."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from rules.abilities import modifier
from rules.character import Ability, Character, ClassLevel, Training, Vitals
from rules.class_features import grants_of, keys_held
from rules.classes import HIGHEST_LEVEL, find_class
from rules.effects.gathering import gather
from rules.figures import Figure
from rules.hit_points import base_hp_for
from rules.phrases import Refusal
from rules.scores import scores_to_store
from rules.sizes import Size
from rules.species import find_species, lineage_of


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
    """A name that is only of a known kind, as "Waldelf", stays, and brings that kind's figures."""
    known, lineage = find_species(name), lineage_of(name)
    after = replace(character, species=known.name if known else name)
    if known or (lineage and lineage[:1] != lineage_of(character.species)[:1]):
        kind = lineage[-1]
        after = replace(
            after,
            size=kind.size,
            speed=kind.speed,
            species_darkvision=kind.darkvision,
            powerful_build=kind.powerful_build,
        )
    return retaught(character, after)


def with_classes(character: Character, classes: Sequence[ClassLevel]) -> Character:
    check_classes(classes)
    return retaught(character, replace(character, classes=tuple(classes)))


def retaught(before: Character, after: Character) -> Character:
    """Proficiencies and resistances come and go with what gives them; those set by hand stay."""
    old, new = _taught(before), _taught(after)
    lost, gained = old["skills"] - new["skills"], new["skills"] - old["skills"]
    kept = {k: v for k, v in after.skills.items() if k not in lost or v != Training.PROFICIENT}
    changed: dict[str, Any] = {
        name: getattr(after, name) - (old[name] - new[name]) | (new[name] - old[name])
        for name in old.keys() - {"skills"}
    }
    skills = {**dict.fromkeys(sorted(gained), Training.PROFICIENT), **kept}
    return replace(after, skills=skills, **changed)


def _taught(character: Character) -> dict[str, frozenset[str]]:
    """Only the first class gives its saves and all of its training."""
    saves = armor = weapons = frozenset[str]()
    for place, levels in enumerate(character.classes):
        known = find_class(levels.name)
        if known and place == 0:
            saves, armor, weapons = known.saves, known.armor_training, known.weapon_training
        elif known:
            armor, weapons = armor | known.multiclass_armor, weapons | known.multiclass_weapons
    taught = {"saves": saves, "armor_training": armor, "weapon_training": weapons}
    taught |= dict.fromkeys(("skills", "resistances"), frozenset())
    held = keys_held(character)
    for key, grant in grants_of(character).items():
        if key in held and (name := grant.feature.teaches):
            taught[name] |= getattr(grant.giver, name)
    return taught


def with_maximum_hp(character: Character, maximum: int, con_mod: int) -> Character:
    """A typed maximum has in it whatever the character's features add."""
    base = base_hp_for(maximum - hp_from_features(character), character.level, con_mod, tough=False)
    return replace(character, base_hp=base)


def hp_from_features(character: Character) -> int:
    return gather(character).figure(Figure(0), "max_hp", innate=True).value


def with_same_hp(before: Character, after: Character) -> Character:
    """For a species or subclass that is named late: the typed maximum had its HP in it."""
    gained = hp_from_features(after) - hp_from_features(before)
    return replace(after, base_hp=after.base_hp - gained)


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
