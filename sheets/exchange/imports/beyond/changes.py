"""The modifiers of D&D Beyond that are understood, as our effects. Any other is named."""

import re
from collections.abc import Sequence
from dataclasses import replace

from rules.character import Ability
from rules.effects.model import Change, Chip, Effect, Mode
from rules.effects.reading import LONGEST_TEXT
from rules.effects.terms import CONDITIONS, DAMAGE_TYPES, TAKES_DICE
from rules.phrases import Phrase
from rules.skills import PASSIVE_SKILLS
from sheets.exchange.imports.beyond.modifiers import ABILITY_NAMES, SKILL_NAMES, Modifier, having
from sheets.exchange.imports.characters.changes import UNARMORED, Gift, change
from sheets.exchange.imports.texts import shortened

SCORES = {f"{name}-score": ability for ability, name in ABILITY_NAMES.items()}
_TESTS = {
    **{f"{name}-saving-throws": f"save.{ability}" for ability, name in ABILITY_NAMES.items()},
    **{f"{name}-ability-checks": f"check.{ability}" for ability, name in ABILITY_NAMES.items()},
    **{name: f"skill.{skill}" for skill, name in SKILL_NAMES.items()},
    "saving-throws": "saves",
    "ability-checks": "checks",
    "initiative": "initiative",
}
_ATTACKS = {
    "weapon-attacks": "",
    "melee-weapon-attacks": "melee",
    "melee-attacks": "melee",
    "ranged-weapon-attacks": "ranged",
    "ranged-attacks": "ranged",
    "unarmed-attacks": "unarmed",
    "one-handed-melee-attacks": "melee one_hand alone !unarmed",
    **{f"{name}-attacks": f"uses_{ability}" for ability, name in ABILITY_NAMES.items()},
}
# By subtype: the target, and when it counts.
_TARGETS = {
    **{subtype: (target, "") for subtype, target in _TESTS.items()},
    **{subtype: ("attack", when) for subtype, when in _ATTACKS.items()},
    **{f"passive-{skill}": (f"passive.{skill}", "") for skill in PASSIVE_SKILLS},
    "armor-class": ("ac", ""),
    "armored-armor-class": ("ac", "armor"),
    "unarmored-armor-class": ("ac", UNARMORED),
    "speed": ("speed", ""),
    "speed-walking": ("speed", ""),
    "unarmored-movement": ("speed", f"{UNARMORED} !shield"),
    "proficiency-bonus": ("proficiency", ""),
    "spell-attacks": ("spell_attack", ""),
    "spell-save-dc": ("spell_dc", ""),
    "hit-points": ("max_hp", ""),
}
_MODES = {
    "advantage": Mode.ADVANTAGE,
    "disadvantage": Mode.DISADVANTAGE,
    "half-proficiency": Mode.HALF_PROFICIENT,
    "proficiency": Mode.PROFICIENT,
}
_TAKEN = {"resistance": Mode.RESIST, "immunity": Mode.IMMUNE, "vulnerability": Mode.VULNERABLE}
# Read with the proficiencies, the size or the AC, or of no weight for any number.
_ELSEWHERE = re.compile(
    r"(language|size|monk-weapon|feat):.*|set:(subclass|ac-max-dex-modifier)"
    r"|bonus:ability-score-maximum|ignore:unarmored-dex-ac-bonus|bonus:choose-an-ability-score"
)
_PHYSICAL = "taken.bludgeoning taken.piercing taken.slashing"


def effects_of(name: str, modifiers: Sequence[Modifier], remarks: list[Phrase]) -> list[Effect]:
    """What has a restriction that the sheet cannot know of is a chip on its rolls."""
    standing, asking = Gift(name), dict[str, Gift]()
    for each in modifiers:
        if _ELSEWHERE.fullmatch(f"{each.type}:{each.subtype}"):
            continue
        changes, (when, rest) = _changes(each, modifiers), _restriction(each)
        changes = changes and [replace(one, when=(*one.when, *when)) for one in changes]
        # The site lists these beside the saves, and leaves it to the player when they count.
        asks = rest or (each.type, each.subtype) == ("advantage", "saving-throws")
        if not asks:
            standing.take(changes, each.as_written)
        elif changes is not None and all(map(_can_ask, changes)):
            noted = [replace(one, note=shortened(rest, LONGEST_TEXT)) for one in changes]
            asking.setdefault(rest, Gift(name)).take(noted, each.as_written)
        else:
            standing.take(None, each.as_written)
    chips = (
        each for gift in asking.values() for each in gift.effects(remarks, Effect(chip=Chip.OFF))
    )
    return [*standing.effects(remarks), *chips]


def _restriction(modifier: Modifier) -> tuple[tuple[str, ...], str]:
    """The facts that it comes to, or else its text."""
    text = modifier.restriction.lower().replace("’", "'")
    if modifier.subtype in SCORES or re.fullmatch(r"unless your \w+ is already higher\.?", text):
        return (), ""
    if re.fullmatch(r"while you (aren't|are not) wearing heavy armor\.?", text):
        return ("!heavy_armor",), ""
    return (), modifier.restriction


def _can_ask(one: Change) -> bool:
    return all(each in TAKES_DICE or each.startswith("taken") for each in one.targets)


def _changes(each: Modifier, beside: Sequence[Modifier]) -> list[Change] | None:
    """None for what is not understood."""
    target, when = _TARGETS.get(each.subtype, ("", ""))
    if each.type == "bonus" and target:
        return [change(target, Mode.ADD, each.formula, when)] if each.formula else None
    if each.type == "damage" and each.subtype in _ATTACKS:
        return [change("damage", Mode.ADD, each.formula, when)] if each.formula else None
    if each.type in _MODES and target:
        return [change(target, _MODES[each.type], when=when)]
    if each.type == "half-proficiency-round-up" and each.subtype in _TESTS:
        return [change(target, Mode.ADD, "(prof + 1) / 2", "!trained !half_trained")]
    if each.type == "expertise" and each.subtype in _TESTS:
        return [change(target, Mode.PROFICIENT), change(target, Mode.ADD, "prof", "!expert")]
    if each.type in _TAKEN:
        return _defense(each.subtype, _TAKEN[each.type])
    if each.subtype in SCORES:
        return _of_a_score(each)
    one = _way(each, beside) if each.subtype == "unarmored-armor-class" else _single(each)
    return [one] if one else None


def _defense(subtype: str, mode: Mode) -> list[Change] | None:
    if subtype in DAMAGE_TYPES:
        return [change(f"taken.{subtype}", mode)]
    if subtype in CONDITIONS and mode == Mode.IMMUNE:
        return [change(f"condition.{subtype}", mode)]
    if re.fullmatch("bludgeoning-piercing-and-slashing-from-nonmagical-(attacks|weapons)", subtype):
        return [change(_PHYSICAL, mode, when="nonmagical")]
    return None


def _of_a_score(each: Modifier) -> list[Change] | None:
    ability: Ability = SCORES[each.subtype]
    if each.type == "set" and each.amount:
        return [change(ability, Mode.AT_LEAST, each.amount)]
    capped = f"min({each.amount}, max(0, {each.cap} - now))"
    return [change(ability, Mode.ADD, capped)] if each.type == "bonus" else None


def _way(each: Modifier, beside: Sequence[Modifier]) -> Change | None:
    caps = [cap.amount for cap in having(beside, "set", "ac-max-dex-modifier")]
    dex = [f"min(dex, {min(caps)})" if caps else "dex"]
    if having(beside, "ignore", "unarmored-dex-ac-bonus"):
        dex = []
    value = " + ".join((str(10 + each.amount), *dex, *filter(None, [each.ability])))
    return change("ac", Mode.BASE, value, UNARMORED) if each.type == "set" else None


def _single(each: Modifier) -> Change | None:
    amount, formula = each.amount, each.formula
    if each.subtype == "darkvision" and each.type in ("set-base", "sense", "set", "bonus"):
        mode = Mode.AT_LEAST if each.type.startswith("set") else Mode.ADD
        return change("darkvision", mode, amount)
    return {
        "bonus:hit-points-per-level": change("max_hp", Mode.ADD, f"{amount} * {each.levels}"),
        "set:minimum-base-armor": change("ac", Mode.BASE, amount),
        "set:ac-max-dex-armored-modifier": change(
            "ac", Mode.ADD, f"max(0, min(dex, {amount}) - 2)", "medium_armor"
        ),
        "set:innate-speed-walking": change("speed", Mode.AT_LEAST, amount),
        "set:extra-attacks": change("attack_count", Mode.AT_LEAST, 1 + amount),
        "eldritch-blast:bonus-damage": change(
            "spell_damage", Mode.ADD, formula, "spell:eldritch-blast"
        ),
    }.get(f"{each.type}:{each.subtype}")
