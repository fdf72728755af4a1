"""A Foundry weapon's figures, which versions keep on the item or in its attack activity."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

from rules.character import Ability
from rules.dice import Dice
from rules.effects import formula
from rules.measures import dice_in
from rules.spells import HEALING
from rules.things import Weapon
from sheets.exchange.imports.characters import drafts
from sheets.exchange.imports.characters.changes import not_applied
from sheets.exchange.imports.characters.drafts import MOST_BONUS, within
from sheets.exchange.imports.characters.nodes import Node
from sheets.exchange.imports.foundry.fields import written
from sheets.exchange.imports.foundry.formulas import Names, solve, translated

_PROPERTIES = {
    "amm": "ammunition",
    "fin": "finesse",
    "hvy": "heavy",
    "lgt": "light",
    "lod": "loading",
    "rch": "reach",
    "thr": "thrown",
    "two": "two-handed",
    "ver": "versatile",
}


@dataclass(frozen=True)
class Armed:
    weapon: Weapon
    to_hit: int  # beyond its magical bonus
    to_damage: int


def armed(name: str, system: Node, subtype: str, names: Names, numbers: Mapping[str, int]) -> Armed:
    attacks = (each for each in system["activities"].each if each["type"].key == "attack")
    activity = next(attacks, system["no-activity"])
    parts = [*parts_of(system["damage"]), *parts_of(activity["damage"])]
    unread = [key for key in ("attack.flat", "critical.damage") if system[key] or activity[key]]
    unread += ["damage.critical.bonus"] * bool(activity["damage.critical.bonus"])
    further = (each for each in system["activities"].each if each.value is not activity.value)
    unread += [
        f"{each['name'].text or each['type'].text} = {text}"
        for each in further
        for text, _kind in parts_of(each["damage"])
    ]
    unread += ["proficient = 0"] * (system["proficient"].number == 0)

    rolls: list[tuple[Dice, str]] = []
    unread += [f"{kind} = {text}" for text, kind in parts if kind == HEALING]
    for text, kind in (each for each in parts if each[1] != HEALING):
        ours = translated(text, {**names, "mod": "0"})
        if ours is None or dice_in(str(formula.work_out(ours, numbers))) is None:
            unread.append(f"damage = {text}")
            ours = "0" if rolls else drafts.dice_in(text) or "0"
        rolls.append((formula.work_out(ours, numbers), kind))
    (first, kind), *more = rolls or [(Dice(), "")]
    extra = sum((dice for dice, _kind in more), Dice(first.terms[1:]))

    if dice_in(str(first + extra)) is None:
        unread.append(f"damage = {extra}")
        extra = Dice()

    to_hit = 0
    for bonus in (system["attackBonus"], system["attack.bonus"], activity["attack.bonus"]):
        solved = solve(bonus, names, numbers)
        to_hit += solved or 0
        unread += [written("attack.bonus", bonus)] * (solved is None and bool(bonus))
    ability = system["ability"].keyword or activity["attack.ability"].keyword
    if ability not in ("", *Ability):
        unread.append(f"ability = {ability}")
    system.remarks.extend(not_applied(name, unread))

    reaches, threshold = system["range.long"], activity["attack.critical.threshold"]
    properties = tuple(_PROPERTIES[k] for k in system["properties"].keys if k in _PROPERTIES)
    usual = Ability.DEX if subtype.endswith("r") else Ability.STR
    # Foundry's sheets often name the ability that the weapon would take anyway.
    natural = (Ability.STR, Ability.DEX) if "finesse" in properties else (usual,)
    weapon = Weapon(
        drafts.dice_in(str(Dice(first.terms[:1]))),
        kind,
        martial=subtype.startswith("martial"),
        ranged=subtype.endswith("r"),
        two_handed_damage=drafts.dice_in(formula_of(system["damage.versatile"])),
        short_range=system["range.value"].whole(0, 9999) if reaches else 0,
        long_range=reaches.whole(0, 9999),
        properties=properties,
        crit_from=(threshold or system["critical.threshold"] or Node(None, [])).whole(2, 20, 20),
        ability=ability if ability in tuple(Ability) and ability not in natural else "",
    )
    if extra.terms:
        kinds = [each for dice, each in more if dice.terms]
        weapon = replace(weapon, extra_damage=str(extra), extra_damage_type=[*kinds, kind][0])
    # A lone number, as a blowgun's 1, is the weapon's damage and no bonus.
    flat = first.modifier * bool(first.terms) + extra.modifier * (not extra.terms)
    return Armed(weapon, within(10 * MOST_BONUS, to_hit), within(10 * MOST_BONUS, flat))


def parts_of(damage: Node) -> list[tuple[str, str]]:
    """Each a formula and a type."""
    found = []
    for part in (damage["base"], *damage["parts"].each):
        pair = [each.key for each in part.each] if isinstance(part.value, list) else []
        text = "".join(pair[:1]) or formula_of(part)
        kinds = drafts.damage_types([*part["types"].keys, *pair[1:]])
        if HEALING in pair[1:]:
            kinds = [HEALING]
        if text:
            found.append((text, "".join(kinds[:1])))
    return found


def formula_of(damage: Node) -> str:
    if damage["custom.enabled"] or damage.key:
        return damage["custom.formula"].key or damage.key
    dice = f"{damage['number'].key or 1}d{damage['denomination'].key}"
    return " + ".join(
        filter(None, (dice * bool(re.fullmatch(r"\d+d[1-9]\d*", dice)), damage["bonus"].key))
    )
