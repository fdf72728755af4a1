"""Every field that a Foundry actor stores: read, compared, harmless, or named in the review."""

import re
from collections.abc import Iterator

from rules.character import Ability
from rules.effects.model import Effect, Mode
from rules.skills import PASSIVE_SKILLS
from sheets.exchange.imports.characters.changes import Gift
from sheets.exchange.imports.characters.drafts import MOST_ADJUSTMENT
from sheets.exchange.imports.characters.nodes import Node
from sheets.exchange.imports.foundry.changes import (
    ALERT,
    SKILLS,
    Translator,
    is_usual_ability,
    joined,
)

TOOL = "Foundry VTT"

_READ_ELSEWHERE = (
    r"abilities\.(str|dex|con|int|wis|cha)(\.value|\.proficient)?",
    r"skills\.(" + "|".join(SKILLS) + r")\.value",
    r"attributes\.(hp\.(value|max|temp)|ac\.(calc|flat|formula)|death\.(success|failure))",
    r"attributes\.(movement\.(speeds\.)?walk|senses\.(ranges\.)?darkvision|exhaustion.*|inspiration)",
    r"traits\.(size|d[riv]\.(value|custom|bypasses)|ci\.custom|(weapon|armor)Prof\.(value|custom))",
    r"(details|currency|resources|spells|traits\.languages|traits\.toolProf)\..*",
    r"tools\.[^.]+\.(value|ability)",
)
# Totals that older versions store, and what changes no number on a sheet.
_HARMLESS = (
    r"abilities\.\w+\.(mod|save|save\.value|prof|saveBonus|checkBonus|dc|attack|min|max)",
    r"abilities\.\w+\.(save|check)Prof\..*",
    r"skills\.\w+\.(mod|prof|prof\..*|passive|total|bonus|proficient|effectValue|baseValue)",
    r"attributes\.(prof|spelldc|spellmod|spellcasting|spellLevel|spell\..*|hd|hd\..*|loyalty.*)",
    r"attributes\.(ac\.(value|base|armor|dex|shield|equipped.*|warnings)|init\.(mod|prof.*|total))",
    r"attributes\.(encumbrance\.(value|max|pct|encumbered)|attunement\.value|\w+\.units)",
    r"(favorites|bastion|scale)(\..*)?|.*\.(_deprecated|label|type)",
    r"traits\.weaponProf\.mastery\..*",  # the remark on the 2024 rules speaks of it
    r"flags\.dnd5e\.(showTokenPortrait|dependents.*|previousActorIds|.*[sS]heet.*)",
)
_PASSED_OVER = re.compile("|".join((*_READ_ELSEWHERE, *_HARMLESS)))
_USUAL = {"attributes.attunement.max": 3, "attributes.concentration.limit": 1}
_USUAL |= {f"flags.dnd5e.{kind}CriticalThreshold": 20 for kind in ("weapon", "spell")}
# A flag that stands for a feature gives its effect that name, so that the two meet.
_FEATURES = {
    ALERT: "Alert",
    "flags.dnd5e.observantFeat": "Observant",
    "flags.dnd5e.jackOfAllTrades": "Jack of All Trades",
    "flags.dnd5e.diamondSoul": "Diamond Soul",
    "flags.dnd5e.reliableTalent": "Reliable Talent",
    "flags.dnd5e.remarkableAthlete": "Remarkable Athlete",
    "flags.dnd5e.savageAttacks": "Savage Attacks",
    "flags.dnd5e.halflingLucky": "Lucky (Halfling)",
    "flags.dnd5e.powerfulBuild": "Powerful Build",
}
_STATED = {
    "ac": "attributes.ac.value",
    "initiative": "attributes.init.total",
    "proficiency": "attributes.prof",
    "spell_slots.pact": "spells.pact.max",
    **{f"spell_slots.{level}": f"spells.spell{level}.max" for level in range(1, 10)},
    **{f"save.{each}": f"abilities.{each}.save" for each in Ability},
    **{f"skill.{skill}": f"skills.{code}.total" for code, skill in SKILLS.items()},
    **{f"passive.{s}": f"skills.{c}.passive" for c, s in SKILLS.items() if s in PASSIVE_SKILLS},
}
_DEEPEST = 6


def stored_effects(actor: Node, system: Node, translator: Translator) -> list[Effect]:
    gifts = {TOOL: Gift(TOOL)}
    for key, value in (*leaves(system), *leaves(actor["flags.dnd5e"].called("flags.dnd5e"))):
        is_usual = is_usual_ability(key, value) or _USUAL.get(key, 0) == value.number
        if not is_usual and not _PASSED_OVER.fullmatch(key):
            name = _FEATURES.get(key, TOOL)
            changes = translator.changes(key, Mode.ADD, value)
            gifts.setdefault(name, Gift(name)).take(changes, written(key, value))
    method = system["attributes.ac.calc"].key
    if method not in ("", "flat"):
        way = translator.way(method, lambda field: system[f"attributes.ac.{field}"])
        name = "Unarmored Defense" if method in ("unarmoredBarb", "unarmoredMonk") else TOOL
        text = f"attributes.ac.calc = {method} {system['attributes.ac.formula'].key}"
        gifts.setdefault(name, Gift(name)).take(way, text)
    gifts[TOOL].changes = joined(gifts[TOOL].changes)
    return [effect for gift in gifts.values() for effect in gift.effects(actor.remarks)]


def leaves(node: Node, depth: int = 0) -> Iterator[tuple[str, Node]]:
    """All that is not empty, by its path. The entries of a list share its path."""
    if isinstance(node.value, dict) and depth < _DEEPEST:
        for inner in node.each:
            yield from leaves(inner, depth + 1)
    elif isinstance(node.value, list):
        yield from ((node.path, each) for each in node.each if each)
    elif node:
        yield node.path, node


def written(key: str, value: Node) -> str:
    return f"{key} = {value.value}" if value.key and value.value is not True else key


def stated(system: Node) -> dict[str, int]:
    """A 0 is what a total holds before Foundry has worked it out."""
    found = ((target, system[path].bare) for target, path in _STATED.items())
    return {target: _whole(value) for target, value in found if value.number}


def overrides(system: Node) -> dict[str, int]:
    slots = {"pact": "pact", **{str(level): f"spell{level}" for level in range(1, 10)}}
    found = {f"spell_slots.{key}": system[f"spells.{name}.override"] for key, name in slots.items()}
    if system["attributes.ac.calc"].key == "flat":
        found["ac"] = system["attributes.ac.flat"]
    return {
        target: value.whole(0, 99) for target, value in found.items() if value.number is not None
    }


def _whole(value: Node) -> int:
    return value.whole(-MOST_ADJUSTMENT, MOST_ADJUSTMENT)
