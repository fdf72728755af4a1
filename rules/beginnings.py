"""What a class starts with: skills to choose from, equipment or gold."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

from rules import catalogue, stacks
from rules.character import Ability, Character
from rules.classes import find_class
from rules.skills import Skill
from rules.tables import rows
from rules.things import ArmorKind, Thing
from rules.wearing import in_the_way

# Catalogue keys with their counts; of ammunition, the loose pieces.
Bundle = tuple[tuple[str, int], ...]


@dataclass(frozen=True)
class Beginning:
    abilities: tuple[Ability, ...]  # the most useful first
    skills: tuple[Skill, ...]
    skill_count: int
    skill_count_later: int  # as a second class
    gold_dice: str
    gold_times: int
    equipment: tuple[tuple[Bundle, ...], ...]  # one bundle of each line, the usual one first


def beginning_of(class_name: str) -> Beginning | None:
    known = find_class(class_name)
    return _beginnings()[known.name] if known else None


def equipment_for(character: Character) -> list[list[Bundle]]:
    """The first class's lines, without the arms that the character is not proficient with."""
    beginning = beginning_of(character.classes[0].name)
    return [
        [bundle for bundle in line if all(_can_use(character, key) for key, _count in bundle)]
        or list(line)
        for line in (beginning.equipment if beginning else ())
    ]


def dressed(things: tuple[Thing, ...], keys: list[str]) -> tuple[Thing, ...]:
    """With the armor among these keys worn, their first weapon held, and a shield if it can be."""
    new = [t for key in dict.fromkeys(keys) for t in things[::-1] if t.key == key and not t.worn]
    armed = any(thing.worn and thing.weapon for thing in things)
    for thing in new:
        if thing.weapon and not armed:
            things, armed = _put_on(things, thing), True
        elif thing.armor and not in_the_way(thing, things):
            arms = (each.weapon for each in things if each.worn and each.weapon)
            both_hands = any("two-handed" in weapon.properties for weapon in arms)
            if thing.armor.kind != ArmorKind.SHIELD or not both_hands:
                things = _put_on(things, thing)
    return things


def _put_on(things: tuple[Thing, ...], thing: Thing) -> tuple[Thing, ...]:
    rest, piece = stacks.split(thing, 1)
    return stacks.replaced(things, thing, replace(piece, worn=True), rest)


def _can_use(character: Character, key: str) -> bool:
    thing = catalogue.require(key).thing
    if thing.weapon:
        return not character.weapon_training.isdisjoint((key, thing.weapon.training))
    return not thing.armor or thing.armor.kind in character.armor_training


@cache
def _beginnings() -> dict[str, Beginning]:
    return {
        row["class"]: Beginning(
            tuple(map(Ability, row["abilities"].split())),
            tuple(map(Skill, row["skills"].split())) or tuple(Skill),
            int(row["skill_count"]),
            int(row["skill_count_later"]),
            row["gold_dice"],
            int(row["gold_times"]),
            tuple(tuple(dict.fromkeys(_bundles(line))) for line in row["equipment"].split(";")),
        )
        for row in rows("beginnings")
    }


def _bundles(line: str) -> Iterator[Bundle]:
    """From "crossbow-light crossbow-bolt:20|@simple", where @ stands for any of a group."""
    for option in line.split("|"):
        if option.startswith("@"):
            group = (entry for entry in catalogue.entries() if option[1:] in _groups(entry))
            yield from (((entry.key, 1),) for entry in group)
        else:
            parts = (part.partition(":") for part in option.split())
            yield tuple((key, int(count or 1)) for key, _colon, count in parts)


def _groups(entry: catalogue.Entry) -> tuple[str, ...]:
    if entry.category != catalogue.Category.WEAPON or not (weapon := entry.thing.weapon):
        return (entry.category,)
    return (weapon.training,) if weapon.ranged else (weapon.training, f"{weapon.training}-melee")
