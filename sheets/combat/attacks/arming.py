"""The figures that make a thing a weapon or armor, as their forms show and change them."""

from collections.abc import Mapping
from dataclasses import asdict, replace
from typing import Any

from rules import armor, catalogue
from rules.sizes import Size
from rules.things import Armor, Kind, Thing, Weapon


def can_be_weapon(thing: Thing) -> bool:
    return bool(thing.weapon) or thing.kind == Kind.WEAPON or _is_made_up(thing)


def can_be_armor(thing: Thing) -> bool:
    return bool(thing.armor) or (_is_made_up(thing) and thing.kind != Kind.WEAPON)


def weapon_values(thing: Thing) -> dict[str, Any]:
    if thing.weapon is None:
        return {"bonus": thing.bonus}
    properties = list(thing.weapon.properties)
    return {**asdict(thing.weapon), "properties": properties, "bonus": thing.bonus}


def armor_values(thing: Thing) -> dict[str, Any]:
    return {**(asdict(thing.armor) if thing.armor else {}), "bonus": thing.bonus}


def as_weapon(thing: Thing, edits: Mapping[str, Any]) -> Thing:
    values = weapon_values(thing) | dict(edits)
    thing = _enchanted(thing, values.pop("bonus"))
    values["properties"] = tuple(values["properties"])
    kind = thing.kind if thing.weapon else Kind.WEAPON
    return replace(thing, kind=kind, weapon=Weapon(**values))


def as_armor(thing: Thing, edits: Mapping[str, Any], size: Size) -> Thing:
    """A new piece is made for `size`. A new kind brings its bulk, and has to be put on again."""
    values = {"size": size, "natural_size": size, **armor_values(thing), **edits}
    new = replace(_enchanted(thing, values.pop("bonus")), kind=Kind.ARMOR, armor=Armor(**values))
    if thing.armor and thing.armor.kind == values["kind"]:
        return new
    return replace(new, worn=False, bulk=armor.armor_bulk(values["kind"], values["size"]))


def _enchanted(thing: Thing, bonus: int) -> Thing:
    return replace(thing, bonus=bonus, magical=thing.magical or bonus != 0)


def _is_made_up(thing: Thing) -> bool:
    plain = thing.kind in (Kind.GEAR, Kind.ATTIRE) and thing.capacity is None
    return plain and catalogue.find(thing.key) is None
