"""D&D Beyond's inventory, with the player's renames and overrides."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction

from rules.adjustments import magic_works
from rules.character import Ability
from rules.coins import COPPER
from rules.effects.terms import DAMAGE_TYPES
from rules.measures import dice_in
from rules.stacks import MOST_QUANTITY
from rules.things import Armor, ArmorKind, Kind, Thing, Weapon
from rules.weights import POUND
from sheets.core.fields import MOST_COPPER
from sheets.exchange.imports.beyond import values, workings
from sheets.exchange.imports.beyond.changes import SCORES, effects_of
from sheets.exchange.imports.beyond.modifiers import Modifier, having, modifier_from
from sheets.exchange.imports.beyond.traits import is_a_plain_proficiency
from sheets.exchange.imports.characters import drafts
from sheets.exchange.imports.characters.drafts import (
    MOST_BONUS,
    MOST_USES,
    MOST_WEIGHT,
    Gear,
    within,
)
from sheets.exchange.imports.characters.nodes import Node

_ARMOR = {str(number): kind for number, kind in enumerate(ArmorKind, start=1)}
_PROPERTIES = "ammunition finesse heavy light loading reach thrown two-handed versatile"
_ATTIRE = frozenset({"Jewelry", "Outerwear", "Headwear", "Footwear", "Handwear", "Eyewear"})


def read_inventory(
    sheet: Node, overrides: Mapping[str, Mapping[str, Node]], caps: Mapping[Ability, int | None]
) -> tuple[list[Gear], list[Modifier]]:
    """The gear, and the modifiers of what is in use. A score without a cap is fixed by hand."""
    listed = defaultdict(list)
    for each in sheet["modifiers.item"].each:
        listed[each["componentId"].key].append(each)

    entries = sheet["inventory"].records()
    gear, in_use = [], []
    for entry in entries:
        definition = entry["definition"].called(entry["definition.name"].text)
        granted = definition["grantedModifiers"].each or listed[definition["id"].key]
        modifiers = _capped([modifier_from(node, "item") for node in granted], caps)
        found = _gear(entry, definition, overrides.get(entry["id"].key, {}), modifiers)
        gear.append(found)
        if is_active(found.thing) and not definition["isConsumable"]:
            in_use += modifiers
    # Newer files have their custom items in both lists.
    twins = {(each["definition.id"].key, each["definition.name"].key) for each in entries}
    for custom in sheet["customItems"].records():
        if (custom["id"].key, custom["name"].key) not in twins:
            named = custom.called(custom["name"].text)
            gear.append(replace(_gear(named, named, {}, []), id=""))
    return gear, in_use


def _capped(modifiers: list[Modifier], caps: Mapping[Ability, int | None]) -> list[Modifier]:
    raised, kept = having(modifiers, "bonus", "ability-score-maximum"), []
    for each in modifiers:
        ability = SCORES.get(each.subtype)
        if ability is None:
            kept.append(each)
        elif (cap := caps[ability]) is not None:
            more = sum(one.amount for one in raised if one.ability in (ability, None))
            kept.append(replace(each, cap=cap + more))
    return kept


def is_active(thing: Thing) -> bool:
    return thing.worn and bool(thing.quantity) and magic_works(thing)


def _gear(
    entry: Node, definition: Node, own: Mapping[str, Node], modifiers: list[Modifier]
) -> Gear:
    bundle = Fraction(definition["bundleSize"].whole(0, MOST_QUANTITY) or 1)
    armor, weapon = _armor(definition), _weapon(definition)
    name = own.get(values.NAME, definition["name"]).text or "?"
    plain = [each for each in modifiers if not each.restriction]
    own_bonus = [
        each
        for each in having(plain, "bonus", "armor-class" if armor else "magic")
        if each.amount and (armor or weapon or definition["type"].key == "Ammunition")
    ]
    extra = [e for e in having(plain, "damage") if weapon and e.subtype in DAMAGE_TYPES][:1]
    if weapon and extra and dice_in(extra[0].formula):
        weapon = replace(weapon, extra_damage=extra[0].formula, extra_damage_type=extra[0].subtype)
    else:
        extra = []
    if weapon and values.HEX_WEAPON in own:
        weapon = replace(weapon, ability=Ability.CHA.value)
    others = [
        e for e in modifiers if e not in (*own_bonus, *extra) and not is_a_plain_proficiency(e)
    ]
    effects = () if definition["isConsumable"] else tuple(effects_of(name, others, entry.remarks))
    # What cannot be equipped works by being carried.
    carried = bool(effects) and definition["canEquip"].value is False
    thing = Thing(
        name,
        kind=_kind(definition, armor, weapon),
        quantity=entry.called(name)["quantity"].whole(0, MOST_QUANTITY, 1),
        cost_cp=own.get(values.COST, definition["cost"]).scaled(COPPER["gp"] / bundle, MOST_COPPER),
        magical=bool(definition["magic"] or effects),
        worn=(bool(entry["equipped"]) or carried) and not definition["isConsumable"],
        needs_attunement=bool(definition["canAttune"]),
        attuned=bool(entry["isAttuned"]),
        bonus=within(MOST_BONUS, sum(each.amount for each in own_bonus)),
        armor=armor,
        weapon=weapon,
        effects=effects or None,
        notes=own.get(values.NOTES, definition.either("notes", "description")).prose,
    )
    if (most := entry["limitedUse.maxUses"].whole(0, MOST_USES)) > 1:
        thing = replace(
            thing, max_uses=most, uses=most - entry["limitedUse.numberUsed"].whole(0, most)
        )
    holds = definition["capacityWeight"].scaled(POUND, MOST_WEIGHT) or 0
    base = definition["type"].key if weapon else definition["baseArmorName"].key
    recovery = entry["limitedUse"].either("resetTypeDescription", "resetType").prose
    return Gear(
        thing,
        id=entry["id"].key,
        inside=entry["containerEntityId"].key,
        based_on=base,
        recovery=recovery and f"recovery = {recovery}",
        identifiers=(definition["name"].key,),
        to_hit=own[values.TO_HIT].whole(-99, 99) if values.TO_HIT in own else 0,
        to_damage=own[values.TO_DAMAGE].whole(-99, 99) if values.TO_DAMAGE in own else 0,
        weight=own.get(values.WEIGHT, definition["weight"]).scaled(POUND / bundle, MOST_WEIGHT),
        holds=holds if definition["isContainer"] else None,
        weightless=bool(definition["isContainer"]) and definition["weightMultiplier"].number == 0,
        coins=drafts.coins_in(entry["currency"]),
        is_potion=definition["filterType"].key == "Potion",
        workings=workings.of_an_item(entry, definition, modifiers),
    )


def _kind(definition: Node, armor: Armor | None, weapon: Weapon | None) -> Kind:
    if definition["subType"].key == "Ammunition" or definition["type"].key == "Ammunition":
        return Kind.AMMUNITION
    if armor or weapon:
        return Kind.ARMOR if armor else Kind.WEAPON
    is_attire = definition["type"].key == "Ring" or _ATTIRE & set(definition["tags"].keys)
    return Kind.ATTIRE if is_attire else Kind.GEAR


def _armor(definition: Node) -> Armor | None:
    kind = _ARMOR.get(definition["armorTypeId"].key)
    if kind is None or definition["armorClass"].number is None:
        return None
    return Armor(
        kind,
        definition["armorClass"].whole(0, 30),
        max_dex={ArmorKind.MEDIUM: 2, ArmorKind.HEAVY: 0}.get(kind),
        strength_needed=definition["strengthRequirement"].whole(0, 30),
        stealth_disadvantage=definition["stealthCheck"].key == "2",
    )


def _weapon(definition: Node) -> Weapon | None:
    if definition["filterType"].key != "Weapon" or definition["type"].key == "Ammunition":
        return None
    properties = {
        each["name"].key.lower(): each["notes"].key for each in definition["properties"].each
    }
    ranged = definition["attackType"].key == "2"
    reaches = ranged or "thrown" in properties
    return Weapon(
        drafts.dice_in(definition["damage.diceString"].key),
        "".join(drafts.damage_types([definition["damageType"].key])),
        martial=definition["categoryId"].key == "2",
        ranged=ranged,
        two_handed_damage=drafts.dice_in(properties.get("versatile", "")),
        short_range=definition["range"].whole(0, 9999) if reaches else 0,
        long_range=definition["longRange"].whole(0, 9999) if reaches else 0,
        properties=tuple(name for name in _PROPERTIES.split() if name in properties),
    )
