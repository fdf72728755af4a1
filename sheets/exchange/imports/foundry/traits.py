"""A Foundry actor's proficiencies, senses, speed and story."""

import re
from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction

from rules.armor_class import Outfit
from rules.character import Ability, Character, Training
from rules.effects.model import Effect
from rules.phrases import Phrase
from rules.species import lineage_of
from rules.speed import walking_speed
from sheets.exchange.imports.characters import drafts
from sheets.exchange.imports.characters.changes import Gift, change, not_applied
from sheets.exchange.imports.characters.drafts import MOST_SPEED, MOST_XP, lines
from sheets.exchange.imports.characters.nodes import Node
from sheets.exchange.imports.foundry.changes import SKILLS, TAKEN
from sheets.exchange.imports.foundry.effects import ActiveEffects
from sheets.exchange.imports.foundry.fields import TOOL, leaves, written
from sheets.exchange.imports.foundry.items import BASE_ITEMS, GEAR, Item

_TRAINING = {Fraction(1, 2): Training.HALF, 1: Training.PROFICIENT, 2: Training.EXPERT}
_ARMOR = {"lgt": "light", "med": "medium", "hvy": "heavy", "shl": "shield"}
_WEAPONS = {"sim": "simple", "mar": "martial"}
_LANGUAGES = {"deep": "Deep Speech", "cant": "Thieves' Cant"}
_TOOLS = {"art": "artisan's tools", "game": "gaming sets", "music": "musical instruments"}
_FEET_A_METRE = Fraction(10, 3)
_SLOWEST_SPECIES = 25
_SPECIES_DARKVISION = 120
_OF_A_SPECIES = re.compile(r"\.(walk|darkvision|units)$")
_PHYSICAL = frozenset({"bludgeoning", "piercing", "slashing"})


def with_training(
    character: Character, system: Node, items: Iterable[Item], effects: ActiveEffects
) -> Character:
    traits = system["traits"]

    def damage(code: str) -> frozenset[str]:
        types = frozenset(drafts.damage_types(traits[code]["value"].keys))
        return types - _PHYSICAL if traits[code]["bypasses"] else types

    weapons = _named(traits["weaponProf"], {**BASE_ITEMS, **_WEAPONS}, effects)
    keys = {name if name in _WEAPONS.values() else drafts.weapon_key(name) for name in weapons}
    keys = keys - {""} or set(character.weapon_training)
    for item in items:
        kind = "martial" if item.subtype.startswith("martial") else "simple"
        if item.type == "weapon" and item.system["proficient"] and kind not in keys:
            keys.add(drafts.weapon_key(item.base_item or item.name))
    codes = [*traits["armorProf.value"].keys, *effects.lists["traits.armorProf.value"]]
    armor = {_ARMOR[code] for code in codes if code in _ARMOR}
    system.remarks.extend(not_applied(TOOL, (f"armorProf = {c}" for c in codes if c not in _ARMOR)))
    skills = {str(skill): system[f"skills.{code}.value"].number for code, skill in SKILLS.items()}
    saves = frozenset(each for each in Ability if system[f"abilities.{each}.proficient"])
    return replace(
        character,
        saves=saves or character.saves,
        skills={name: _TRAINING[rank] for name, rank in skills.items() if rank in _TRAINING},
        armor_training=frozenset(armor) or character.armor_training,
        weapon_training=frozenset(keys - {""}),
        resistances=damage("dr"),
        immunities=damage("di"),
        vulnerabilities=damage("dv"),
    )


def against_the_mundane(traits: Node) -> list[Effect]:
    """The resistances that magic gets past, which the sheet's plain lists cannot hold."""
    gift = Gift(TOOL)
    for code, mode in TAKEN.items():
        bypasses = traits[code]["bypasses"].keys
        gift.unread += [f"{code}.bypasses = {each}" for each in bypasses if each != "mgc"]
        for kind in traits[code]["value"].keys:
            kinds = sorted(_PHYSICAL) if kind == "physical" else [kind]
            if kind == "physical" or (bypasses and kind in _PHYSICAL):
                targets = " ".join(f"taken.{each}" for each in kinds)
                gift.take([change(targets, mode, when="nonmagical")], kind)
            elif not drafts.damage_types(kinds):
                gift.unread.append(f"{code} = {kind}")
    return gift.effects(traits.remarks)


def with_body(
    character: Character, system: Node, species: Item | None, effects: ActiveEffects
) -> Character:
    """The actor's own figures override those of its species item."""
    own, born = system["attributes"], species.system if species else system["no-species"]
    stated, seen = (
        _feet(each["senses"], "darkvision", "ranges.darkvision") or 0 for each in (born, own)
    )
    if species:
        inborn = (
            bool(stated)
            or effects.inborn_darkvision
            or (bool(seen) and character.species_darkvision)
        )
        further = (
            pair for part in ("movement", "senses") for pair in leaves(born[part].called(part))
        )
        unread = (written(k, v) for k, v in further if not _OF_A_SPECIES.search(k))
        system.remarks.extend(not_applied(species.name, unread))
    elif lineage_of(character.species):
        inborn = character.species_darkvision
    else:
        inborn = effects.inborn_darkvision or 0 < seen <= _SPECIES_DARKVISION
    return replace(
        character,
        speed=_speed(character, own["movement"], born["movement"], effects),
        species_darkvision=inborn,
        other_darkvision=seen if seen > ((stated or seen) if inborn else 0) else 0,
    )


def _feet(group: Node, *keys: str) -> int | None:
    return group.either(*keys).scaled(_FEET_A_METRE if group["units"].key == "m" else 1, MOST_SPEED)


def _speed(character: Character, own: Node, inborn: Node, effects: ActiveEffects) -> int:
    stated, usual = (_feet(each, "walk", "speeds.walk") for each in (own, inborn))
    if not stated:
        if not usual:
            own.remarks.append(Phrase("import.no_speed", speed=character.speed))
        return usual or character.speed
    of_features = (
        e for item, found in effects.owned.items() if item.type not in GEAR for e in found
    )
    if any(
        "speed" in one.targets for each in (*of_features, *effects.loose) for one in each.changes
    ):
        return stated
    # A monk's or barbarian's speed is often typed in with the bonus that our rules add.
    bonus = walking_speed(replace(character, speed=0), Outfit(), 0).value
    slowest = usual or (character.speed if lineage_of(character.species) else _SLOWEST_SPECIES)
    if bonus and stated - bonus >= slowest:
        own.remarks.append(Phrase("import.speed_bonus", speed=stated, bonus=bonus))
        return stated - bonus
    return stated


def _named(trait: Node, names: dict[str, str], effects: ActiveEffects) -> list[str]:
    codes = [*trait["value"].keys, *effects.lists[f"{trait.path}.value"]]
    custom = (name.strip() for name in re.split("[;,]", trait["custom"].key))
    return [*(names.get(code, code) for code in codes), *filter(None, custom)]


def species_of(items: Iterable[Item], detail: Node) -> str:
    """The file's name, unless only its identifier leads to a species that we know."""
    item = next((each for each in items if each.type == "race"), None)
    if item is None or lineage_of(item.name):
        return name_of(items, "race", detail)
    known = (lineage_of(each.replace("-", " ")) for each in item.identifiers)
    return next((each[-1].name for each in known if each), item.name)


def name_of(items: Iterable[Item], kind: str, detail: Node) -> str:
    """A species or background: an item, or in older versions only a text."""
    names = (item.name for item in items if item.type == kind)
    is_id = re.fullmatch(r"(?=.*\d|.+[A-Z].*[A-Z])[A-Za-z0-9]{16}", detail.key)
    return next(names, "" if is_id else detail.text)


def biography(
    system: Node, items: Iterable[Item], effects: ActiveEffects
) -> dict[str, str | int | bool]:
    details, traits = system["details"], system["traits"]
    names = {**BASE_ITEMS, **_TOOLS}
    tools = [names.get(code, code) for code, tool in system["tools"].pairs if tool["value"]]
    tools += _named(traits["toolProf"], names, effects)
    typed = [text for code in ("dr", "di", "dv", "ci") if (text := traits[code]["custom"].key)]
    if typed:
        system.remarks.append(Phrase("import.in_the_notes", texts=[t[:200] for t in typed]))
    looks = ("appearance", "gender", "age", "height", "weight", "eyes", "hair", "skin")
    return {
        "background": name_of(items, "background", details["background"]),
        "alignment": details["alignment"].text,
        "xp": details["xp"].bare.whole(0, MOST_XP),
        "inspiration": bool(system["attributes.inspiration"]),
        "languages": lines(map(_capital, _named(traits["languages"], _LANGUAGES, effects)), ", "),
        "other_proficiencies": lines(map(_capital, tools), ", "),
        "appearance": lines(details[name].prose for name in looks),
        "traits": lines(details[name].prose for name in ("trait", "ideal", "bond", "flaw")),
        "notes": lines([details["biography"].bare.prose, *typed]),
    }


def _capital(name: str) -> str:
    return name[:1].upper() + name[1:]
