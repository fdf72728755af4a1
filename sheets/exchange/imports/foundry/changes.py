"""The keys of a Foundry actor that are understood, as stored fields and in effects."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from fractions import Fraction

from rules.character import Ability
from rules.effects.model import Change, Mode
from rules.effects.terms import CONDITIONS, DAMAGE_TYPES
from rules.skills import PASSIVE_SKILLS, Skill
from sheets.exchange.imports.characters.changes import UNARMORED, change
from sheets.exchange.imports.characters.nodes import Node
from sheets.exchange.imports.foundry.formulas import FLAVOUR, Names, translated

_SKILL_CODES = "acr ani arc ath dec his ins itm inv med nat prc prf per rel slt ste sur"
SKILLS = dict(zip(_SKILL_CODES.split(), Skill, strict=True))

MODES = {
    **dict.fromkeys(("0", "custom", "2", "add"), Mode.ADD),
    **dict.fromkeys(("1", "multiply"), Mode.MULTIPLY),
    **dict.fromkeys(("3", "downgrade"), Mode.AT_MOST),
    **dict.fromkeys(("4", "upgrade"), Mode.AT_LEAST),
    **dict.fromkeys(("5", "override"), Mode.SET),
}
# Fields that hold a bonus, each with our targets and when they count.
_BONUSES = {
    "attributes.ac.bonus": ("ac", ""),
    "attributes.init.bonus": ("initiative", ""),
    "attributes.init.value": ("initiative", ""),
    "attributes.movement.bonus": ("speed", ""),
    "attributes.hp.tempmax": ("max_hp", ""),
    "attributes.hp.bonuses.overall": ("max_hp", ""),
    "attributes.concentration.bonuses.save": ("concentration", ""),
    "bonuses.abilities.save": ("saves", ""),
    "bonuses.abilities.check": ("checks", ""),
    "bonuses.abilities.skill": (" ".join(f"skill.{each}" for each in Skill), ""),
    "bonuses.spell.dc": ("spell_dc", ""),
    **{
        f"bonuses.{code}.{field}": (prefix + field, when)
        for code, prefix, when in (
            *(("mwak", "", "melee"), ("rwak", "", "ranged")),
            *(("msak", "spell_", "melee"), ("rsak", "spell_", "ranged")),
        )
        for field in ("attack", "damage")
    },
    **{f"abilities.{a}.bonuses.{k}": (f"{k}.{a}", "") for a in Ability for k in ("save", "check")},
    **{f"skills.{code}.bonuses.check": (f"skill.{s}", "") for code, s in SKILLS.items()},
    **{
        f"skills.{code}.bonuses.passive": (f"passive.{skill}", "")
        for code, skill in SKILLS.items()
        if skill in PASSIVE_SKILLS
    },
}
# Numbers that an effect moves in any of its modes.
_NUMBERS = {
    **{f"abilities.{each}.value": str(each) for each in Ability},
    "attributes.movement.walk": "speed",
    "attributes.movement.speeds.walk": "speed",
    "attributes.hp.max": "max_hp",
    "attributes.prof": "proficiency",
    "attributes.senses.darkvision": "darkvision",
    "attributes.senses.ranges.darkvision": "darkvision",
}
# By the start of their keys: the rolls, each with its usual ability.
_ROLLS: dict[str, tuple[str, str]] = {
    "attributes.init": ("initiative", Ability.DEX),
    "attributes.concentration": ("concentration", Ability.CON),
    **{f"abilities.{a}.{k}": (f"{k}.{a}", a) for a in Ability for k in ("save", "check")},
    **{f"skills.{code}": (f"skill.{skill}", skill.ability) for code, skill in SKILLS.items()},
}
_WAYS = {
    "default": [],
    "mage": [change("ac", Mode.BASE, "13 + dex", UNARMORED)],
    "draconic": [change("ac", Mode.BASE, "13 + dex", UNARMORED)],
    "unarmoredBarb": [change("ac", Mode.BASE, "10 + dex + con", UNARMORED)],
    "unarmoredBard": [change("ac", Mode.BASE, "10 + dex + cha", UNARMORED)],
    "unarmoredMonk": [change("ac", Mode.BASE, "10 + dex + wis", f"{UNARMORED} !shield")],
}
TAKEN = {"dr": Mode.RESIST, "di": Mode.IMMUNE, "dv": Mode.VULNERABLE}
_SWITCHES = {
    "flags.dnd5e.initiativeAdv": change("initiative", Mode.ADVANTAGE),
    "flags.dnd5e.initiativeHalfProf": change("initiative", Mode.HALF_PROFICIENT),
    "flags.dnd5e.jackOfAllTrades": change("checks", Mode.HALF_PROFICIENT),
    "flags.dnd5e.diamondSoul": change("saves", Mode.PROFICIENT),
    "flags.dnd5e.reliableTalent": change("checks", Mode.LOWEST_FACE, 10, "trained"),
    "flags.dnd5e.observantFeat": change("passive.perception passive.investigation", Mode.ADD, 5),
    "flags.dnd5e.powerfulBuild": change("trait.powerful_build", Mode.GRANT),
    "flags.dnd5e.savageAttacks": change("critical", Mode.ADD, "1d(weapon)", "melee"),
    "flags.dnd5e.remarkableAthlete": change(
        "check.str check.dex check.con", Mode.ADD, "(prof + 1) / 2", "!trained !half_trained"
    ),
    "flags.dnd5e.halflingLucky": Change(
        ("attack", "checks", "saves"), Mode.NOTE, note="reroll a 1", note_de="eine 1 neu würfeln"
    ),
}
ALERT = "flags.dnd5e.initiativeAlert"

Changes = list[Change] | None


@dataclass(frozen=True)
class Translator:
    names: Names
    modern: bool  # made by the 2024 rules
    hp_is_fixed: bool  # Foundry then leaves out the bonuses to it

    def changes(self, key: str, mode: Mode | None, value: Node) -> Changes:
        """None for what is not understood."""
        if mode is None:
            return None
        if self.hp_is_fixed and key.startswith("attributes.hp.bonuses."):
            return []
        if key in _SWITCHES or key == ALERT:
            alert = change("initiative", Mode.ADD, "prof" if self.modern else 5)
            return [_SWITCHES.get(key, alert)] if value else []
        if key in _BONUSES and mode != Mode.MULTIPLY:
            return self._bonus(*_BONUSES[key], value)
        if key in _NUMBERS and mode == Mode.MULTIPLY and value.number == Fraction(1, 2):
            return [change(_NUMBERS[key], Mode.HALVE)]
        if key in _NUMBERS:
            return self._valued(value, lambda text: change(_NUMBERS[key], mode, text))
        return (
            self._of_a_roll(key, value) or self._of_a_trait(key, value) or self._other(key, value)
        )

    def way(self, method: str, fields: Callable[[str], Node]) -> Changes:
        """Of working out AC. `fields` gives the `flat` or `formula` that goes with the method."""
        if method in ("flat", "natural"):
            mode = Mode.SET if method == "flat" else Mode.BASE
            return self._valued(fields("flat"), lambda text: change("ac", mode, text))
        if method == "custom":
            return self._valued(fields("formula"), lambda text: change("ac", Mode.BASE, text))
        return _WAYS.get(method)

    def _valued(self, value: Node, made: Callable[[str], Change]) -> Changes:
        is_fraction = value.number is not None and value.number.denominator > 1
        text = None if is_fraction else translated(value.key, self.names)
        return None if text is None else [made(text)]

    def _bonus(self, targets: str, when: str, value: Node) -> Changes:
        if not value.given or value.number == 0:
            return []
        kinds = {each.lower() for each in FLAVOUR.findall(value.key)} & set(DAMAGE_TYPES)
        kind = kinds.pop() if len(kinds) == 1 else ""
        return self._valued(value, lambda t: replace(change(targets, Mode.ADD, t, when), type=kind))

    def _of_a_roll(self, key: str, value: Node) -> Changes:
        found = re.fullmatch(r"(.*)\.(roll\.mode|roll\.min|ability|value|proficient)", key)
        if found is None:
            return None
        start = f"{found[1]}.save" if found[2] == "proficient" else found[1]
        if start not in _ROLLS:
            return None
        target, usual = _ROLLS[start]
        if found[2] == "ability":
            return [change(target, Mode.ADD, f"{value.keyword} - {usual}")]
        if found[2] == "roll.min":
            return self._valued(value, lambda text: change(target, Mode.LOWEST_FACE, text))
        if found[2] == "roll.mode":
            edge = {"1": Mode.ADVANTAGE, "-1": Mode.DISADVANTAGE}.get(value.key.lstrip("+"))
            return [change(target, edge)] if edge else None
        trained = change(target, Mode.PROFICIENT)
        ranks: dict[object, list[Change]] = {
            Fraction(1, 2): [change(target, Mode.HALF_PROFICIENT)],
            1: [trained],
            2: [trained, change(target, Mode.ADD, "prof", "!expert")],
        }
        return ranks.get(value.number)

    def _of_a_trait(self, key: str, value: Node) -> Changes:
        if (kind := key.removeprefix("traits.dm.amount.")) in DAMAGE_TYPES and kind != key:
            return self._valued(value, lambda text: change(f"taken.{kind}", Mode.ADD, text))
        found, word = re.fullmatch(r"traits\.(dr|di|dv|ci)\.value", key), value.keyword
        if found and found[1] == "ci":
            return [change(f"condition.{word}", Mode.IMMUNE)] if word in CONDITIONS else None
        return [change(f"taken.{word}", TAKEN[found[1]])] if found and word else None

    def _other(self, key: str, value: Node) -> Changes:
        made: dict[str, Callable[[str], Change]] = {
            "attributes.ac.min": lambda text: change("ac", Mode.AT_LEAST, text),
            "attributes.hp.bonuses.level": lambda t: change("max_hp", Mode.ADD, f"({t}) * level"),
            "flags.dnd5e.weaponCriticalThreshold": lambda t: change("crit_from", Mode.AT_MOST, t),
            "flags.dnd5e.meleeCriticalDamageDice": lambda text: change(
                "critical", Mode.ADD, f"({text})d(weapon)", "melee"
            ),
        }
        return self._valued(value, made[key]) if key in made else None


def is_usual_ability(key: str, value: Node) -> bool:
    start, _dot, end = key.rpartition(".")
    return end == "ability" and start in _ROLLS and value.keyword == _ROLLS[start][1]


def joined(changes: list[Change]) -> list[Change]:
    """Foundry says twice, for melee and for ranged, what holds for every attack."""
    whole = list(changes)
    for one in changes:
        other = replace(one, when=("ranged",))
        if one.when == ("melee",) and other in whole:
            whole.remove(other)
            # A spell that forces a save is neither.
            when = ("melee|ranged",) if one.targets == ("spell_damage",) else ()
            whole[whole.index(one)] = replace(one, when=when)
    return whole
