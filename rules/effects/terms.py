"""The closed lists that an effect is written in: targets with their modes, facts and names."""

import re
from collections.abc import Iterable, Mapping, Set
from functools import cache

from rules.character import Ability
from rules.effects.model import Mode
from rules.phrases import Phrase
from rules.skills import PASSIVE_SKILLS, Skill
from rules.tables import rows

# The values of `DamageType` and `Condition`, whose modules are built on this one.
DAMAGE_TYPES = (
    *("bludgeoning", "piercing", "slashing", "acid", "cold", "fire", "force"),
    *("lightning", "necrotic", "poison", "psychic", "radiant", "thunder"),
)
CONDITIONS = (
    *("blinded", "charmed", "deafened", "frightened", "grappled", "incapacitated", "invisible"),
    *("paralyzed", "petrified", "poisoned", "prone", "restrained", "stunned", "unconscious"),
)
# What a rule asks for by name. Each is a fact too, once granted.
TRAITS = (
    *("cannot_act", "cannot_cast", "cannot_concentrate", "helpless", "evasion", "magical_attacks"),
    *("tough", "durable", "powerful_build", "unslowed", "stays_up", "sees_in_darkness"),
    *("fights_on", "takes_no_criticals"),
)
# Feet of bright light, and of dim light beyond it. Each effect is a light of its own.
LIGHT = ("bright_light", "dim_light")

_NUMBER = frozenset(
    {Mode.SET, Mode.ADD, Mode.MULTIPLY, Mode.AT_LEAST, Mode.HALVE, Mode.AT_MOST, Mode.NOTE}
)
_ROLL = _NUMBER | {Mode.ADVANTAGE, Mode.DISADVANTAGE, Mode.STEADY, Mode.LOWEST_FACE, Mode.REROLL}
_TEST = _ROLL | {Mode.FAIL, Mode.PROFICIENT, Mode.HALF_PROFICIENT}
_TAKEN = frozenset({Mode.RESIST, Mode.IMMUNE, Mode.VULNERABLE, Mode.HALVE, Mode.ADD, Mode.NOTE})
_GRANTED = frozenset({Mode.GRANT})

_TESTS = (
    *("checks", "initiative", "saves", "concentration"),
    *(f"{kind}.{ability}" for kind in ("check", "save") for ability in Ability),
    *(f"skill.{skill}" for skill in Skill),
)
_ROLLS = ("attack", "spell_attack", "defense", "saving_attack")
# `critical` holds the dice that only a critical hit adds.
_AMOUNTS = ("damage", "critical", "spell_damage", "healing")
TAKES_DICE = frozenset({*_TESTS, *_ROLLS, *_AMOUNTS, "hit_die"})

MODES: Mapping[str, frozenset[Mode]] = {
    **dict.fromkeys(map(str, Ability), _NUMBER),
    **dict.fromkeys(("size", "slots", "speed", "max_hp", "proficiency", "spell_dc"), _NUMBER),
    **dict.fromkeys(
        ("crit_from", "attack_count", "weapon_die", "darkvision", "wild_shape_cr"), _NUMBER
    ),
    **dict.fromkeys((f"passive.{skill}" for skill in PASSIVE_SKILLS), _NUMBER),
    **dict.fromkeys(LIGHT, frozenset({Mode.SET})),
    "ac": _NUMBER | {Mode.BASE},
    **dict.fromkeys(_TESTS, _TEST),
    **dict.fromkeys(_ROLLS, _ROLL),
    **dict.fromkeys(_AMOUNTS, _NUMBER),
    "damage": _NUMBER | {Mode.REROLL},
    "healing": _NUMBER | {Mode.HIGHEST},
    # What a spent hit die heals besides, and what healing another by a spell gives its caster.
    **dict.fromkeys(("hit_die", "healer"), frozenset({Mode.ADD})),
    **dict.fromkeys(("taken", *(f"taken.{each}" for each in DAMAGE_TYPES)), _TAKEN),
    **dict.fromkeys((f"condition.{each}" for each in CONDITIONS), _GRANTED | {Mode.IMMUNE}),
    **dict.fromkeys((f"trait.{each}" for each in TRAITS), _GRANTED),
    # An ability that an attack may use in place of its own.
    **dict.fromkeys((f"attack_ability.{ability}" for ability in Ability), _GRANTED),
}

FACTS = (
    *("armor", "light_armor", "medium_armor", "heavy_armor", "shield"),
    *("melee", "ranged", "unarmed", "finesse", "heavy", "thrown", "monk_weapon"),
    *("one_hand", "two_hands", "off_hand", "alone"),  # alone: no second weapon is held
    *(f"uses_{ability}" for ability in Ability),
    *("trained", "half_trained", "expert", "adjacent", "nonmagical", "cantrip"),
    *CONDITIONS,
    *TRAITS,
)
# Facts with a key, as "weapon:club", "type:fire" or "running:feature:rage".
KEYED_FACT = re.compile(r"(class|has|weapon|spell|school|type|running):[a-z0-9:/-]{1,80}")

MODIFIERS = frozenset({*map(str, Ability), "spell"})


@cache
def names() -> frozenset[str]:
    """What a formula may name. `now` is the number so far, `weapon` the sides of its die."""
    classes = {row["name"].lower() for row in rows("classes")}
    columns = {
        name for row in rows("class_levels") for name in re.findall(r"(\w+)=", row["counters"])
    }
    return MODIFIERS | classes | columns | {"level", "class_level", "prof", "slot", "now", "weapon"}


def holds(when: Iterable[str], facts: Set[str]) -> bool:
    return all(
        any(
            (fact[1:] not in facts) if fact[0] == "!" else fact in facts for fact in each.split("|")
        )
        for each in when
    )


def type_label(damage_type: str) -> Phrase:
    """A damage type's name, or just "damage" for none."""
    return Phrase(f"damage_type.{damage_type}") if damage_type else Phrase("call.damage")
