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
from rules.levelling import hp_of_levels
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
    """A name that is only of a known kind, as "Waldelf", stays, and brings that kind's figures.

    What the old species gave goes with it. A size that was set by hand stays.
    """
    known, old, new = find_species(name), _body(character.species), _body(name)
    changed = {key: value for key, value in new.items() if getattr(character, key) == old[key]}
    # A speed or darkvision that was typed in is a subrace's or a homebrew species' all the same.
    if character.species and lineage_of(name)[:1] not in ((), lineage_of(character.species)[:1]):
        changed |= {key: new[key] for key in ("speed", "species_darkvision")}
    changed |= {trait: True for trait, value in new.items() if value is True}
    return retaught(character, replace(character, species=known.name if known else name, **changed))


def _body(species: str) -> dict[str, Any]:
    kind = next(reversed(lineage_of(species)), None)
    return {
        "size": kind.size if kind else Character.size,
        "speed": kind.speed if kind else Character.speed,
        "species_darkvision": bool(kind and kind.darkvision),
        "powerful_build": bool(kind and kind.powerful_build),
    }


def with_classes(character: Character, classes: Sequence[ClassLevel]) -> Character:
    check_classes(classes)
    return retaught(character, replace(character, classes=tuple(classes)))


def with_hp_of_levels(
    before: Sequence[ClassLevel], after: Character, con_mod: int, rolled: Mapping[str, int]
) -> Character:
    """With the HP of the levels that it has more or fewer than `before`."""
    gained = hp_of_levels(after.classes, con_mod, rolled) - hp_of_levels(before, con_mod, rolled)
    return replace(after, base_hp=after.base_hp + gained)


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
    max_hp: int | None,
    *,
    size: Size | None = None,
    speed: int | None = None,
    saves: Iterable[Ability] = (),
    tough: bool = False,
    durable: bool = False,
    powerful_build: bool = False,
) -> Character:
    """Without `max_hp`, each level after the first has its average."""
    blank = Character(name, scores, (), 0, Vitals(0), tough=tough, durable=durable)
    character = with_species(with_classes(blank, classes), species)
    character = replace(
        character,
        scores=scores_to_store(character),
        size=size or character.size,
        speed=character.speed if speed is None else speed,
        powerful_build=powerful_build or character.powerful_build,
        saves=frozenset(saves) or character.saves,
    )
    con_mod = modifier(scores[Ability.CON])
    if max_hp is None:
        max_hp = hp_of_levels(classes, con_mod, {}) + con_mod * character.level
        max_hp += hp_from_features(character)
    return with_maximum_hp(replace(character, vitals=Vitals(max_hp)), max_hp, con_mod)
