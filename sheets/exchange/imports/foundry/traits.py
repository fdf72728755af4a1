"""A Foundry actor's proficiencies, senses, speed and story."""

import re
from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction

from rules.armor_class import Outfit
from rules.character import Ability, Character, Training
from rules.phrases import Phrase
from rules.speed import walking_speed
from sheets.exchange.imports.characters import drafts
from sheets.exchange.imports.characters.drafts import MOST_SPEED, MOST_XP, lines
from sheets.exchange.imports.characters.nodes import Node
from sheets.exchange.imports.foundry.effects import SKILLS, Effects
from sheets.exchange.imports.foundry.items import BASE_ITEMS, Item

_TRAINING = {Fraction(1, 2): Training.HALF, 1: Training.PROFICIENT, 2: Training.EXPERT}
_ARMOR = {"lgt": "light", "med": "medium", "hvy": "heavy", "shl": "shield"}
_WEAPONS = {"sim": "simple", "mar": "martial"}
_LANGUAGES = {"deep": "Deep Speech", "cant": "Thieves' Cant"}
_TOOLS = {"art": "artisan's tools", "game": "gaming sets", "music": "musical instruments"}
_FEET_A_METRE = Fraction(10, 3)
_SLOWEST_SPECIES = 25
_SPECIES_DARKVISION = 120
_DRACONIC_AC = 13


def with_training(character: Character, system: Node, effects: Effects) -> Character:
    traits = system["traits"]

    def damage(code: str) -> frozenset[str]:
        added = [value.key for value in effects.facts[f"traits.{code}.value"]]
        return frozenset(drafts.damage_types([*traits[code]["value"].keys, *added]))

    weapons = _named(traits["weaponProf"], {**BASE_ITEMS, **_WEAPONS})
    keys = {name if name in _WEAPONS.values() else drafts.weapon_key(name) for name in weapons}
    armor = {_ARMOR[code] for code in traits["armorProf.value"].keys if code in _ARMOR}
    skills = {str(skill): system[f"skills.{code}.value"].number for code, skill in SKILLS.items()}
    saves = frozenset(each for each in Ability if system[f"abilities.{each}.proficient"])
    return replace(
        character,
        saves=saves or character.saves,
        skills={name: _TRAINING[rank] for name, rank in skills.items() if rank in _TRAINING},
        armor_training=frozenset(armor) or character.armor_training,
        weapon_training=frozenset(keys - {""}) or character.weapon_training,
        resistances=damage("dr"),
        immunities=damage("di"),
        vulnerabilities=damage("dv"),
    )


def with_body(character: Character, system: Node, species: Node, effects: Effects) -> Character:
    """The actor's own figures override those of its species item."""
    own = system["attributes"]
    darkvision = max(
        *(_feet(each["senses"], "darkvision", "ranges.darkvision") or 0 for each in (own, species)),
        *(each.whole(0, MOST_SPEED) for each in effects.facts["attributes.senses.darkvision"]),
    )
    stated = _feet(species["senses"], "darkvision", "ranges.darkvision")
    inborn = bool(stated) if species else 0 < darkvision <= _SPECIES_DARKVISION
    character = replace(
        character,
        speed=_speed(character, own["movement"], species["movement"]),
        species_darkvision=inborn,
        other_darkvision=darkvision
        if darkvision > ((stated or darkvision) if inborn else 0)
        else 0,
    )
    method = [own["ac.calc"], *effects.facts["attributes.ac.calc"]][-1].key
    if method == "draconic":
        return replace(character, natural_armor=_DRACONIC_AC)
    if method not in ("", "default", "unarmoredBarb", "unarmoredMonk"):
        system.remarks.append(Phrase("import.ac_method", method=method[:40]))
    return character


def _feet(group: Node, *keys: str) -> int | None:
    return group.either(*keys).scaled(_FEET_A_METRE if group["units"].key == "m" else 1, MOST_SPEED)


def _speed(character: Character, own: Node, inborn: Node) -> int:
    stated = _feet(own, "walk")
    if not stated:
        speed = _feet(inborn, "walk")
        if not speed:
            own.remarks.append(Phrase("import.no_speed", speed=character.speed))
        return speed or character.speed
    # A monk's or barbarian's speed is often typed in with the bonus that our rules add.
    bonus = walking_speed(replace(character, speed=0), Outfit(), 0).value
    if bonus and stated - bonus >= _SLOWEST_SPECIES:
        own.remarks.append(Phrase("import.speed_bonus", speed=stated, bonus=bonus))
        return stated - bonus
    return stated


def _named(trait: Node, names: dict[str, str]) -> list[str]:
    custom = (name.strip() for name in re.split("[;,]", trait["custom"].key))
    return [*(names.get(code, code) for code in trait["value"].keys), *filter(None, custom)]


def name_of(items: Iterable[Item], kind: str, detail: Node) -> str:
    """A species or background: an item, or in older versions only a text."""
    names = (item.name for item in items if item.type == kind)
    is_id = re.fullmatch(r"(?=.*\d|.+[A-Z].*[A-Z])[A-Za-z0-9]{16}", detail.key)
    return next(names, "" if is_id else detail.text)


def biography(system: Node, items: Iterable[Item]) -> dict[str, str | int | bool]:
    details, traits = system["details"], system["traits"]
    names = {**BASE_ITEMS, **_TOOLS}
    tools = [names.get(code, code) for code, tool in system["tools"].pairs if tool["value"]]
    tools += _named(traits["toolProf"], names)
    looks = ("appearance", "gender", "age", "height", "weight", "eyes", "hair", "skin")
    return {
        "background": name_of(items, "background", details["background"]),
        "alignment": details["alignment"].text,
        "xp": details["xp"].bare.whole(0, MOST_XP),
        "inspiration": bool(system["attributes.inspiration"]),
        "languages": lines(map(_capital, _named(traits["languages"], _LANGUAGES)), ", "),
        "other_proficiencies": lines(map(_capital, tools), ", "),
        "appearance": lines(details[name].prose for name in looks),
        "traits": lines(details[name].prose for name in ("trait", "ideal", "bond", "flaw")),
        "notes": lines(
            [details["biography"].bare.prose]
            + [traits[code]["custom"].key for code in ("dr", "di", "dv", "ci")]
        ),
    }


def _capital(name: str) -> str:
    return name[:1].upper() + name[1:]
