"""A Foundry item that is carried."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from rules.coins import COPPER
from rules.effects import formula
from rules.effects.model import Effect
from rules.phrases import Phrase
from rules.stacks import MOST_QUANTITY
from rules.things import Armor, ArmorKind, Kind, Thing
from rules.weights import POUND
from sheets.core.fields import MOST_COPPER
from sheets.exchange.imports.characters import drafts
from sheets.exchange.imports.characters.changes import not_applied
from sheets.exchange.imports.characters.drafts import (
    MOST_BONUS,
    MOST_USES,
    MOST_WEIGHT,
    Gear,
    within,
)
from sheets.exchange.imports.characters.nodes import Node
from sheets.exchange.imports.foundry.activities import workings_of
from sheets.exchange.imports.foundry.fields import written
from sheets.exchange.imports.foundry.formulas import Names, solve
from sheets.exchange.imports.foundry.items import Item, Numbers
from sheets.exchange.imports.foundry.uses import recharge_at_dawn, recoveries_of, uses_of
from sheets.exchange.imports.foundry.weapons import armed

_POUNDS = {"kg": Fraction(11, 5), "tn": Fraction(2000), "Mg": Fraction(2200)}


def gear_from(item: Item, effects: Sequence[Effect], names: Names, numbers: Numbers) -> Gear:
    system, armor = item.system, _armor(item)
    properties = system["properties"].keys
    arm = armed(item.name, system, item.subtype, names, numbers) if item.type == "weapon" else None
    plus = (
        system["armor.magicalBonus"]
        if armor
        else system.either("magicalBonus", "armor.magicalBonus")
    )
    bonus = solve(plus, names, numbers)
    takes_a_plus = armor or arm or item.subtype == "ammo"
    if plus and (bonus is None or not takes_a_plus):
        system.remarks.extend(not_applied(item.name, [written("magicalBonus", plus)]))
    # Older versions give whatever is worn an AC of 10.
    if not armor and not arm and system["armor.value"].number not in (None, 0, 10):
        system.remarks.extend(not_applied(item.name, [written("armor", system["armor.value"])]))
    uses = uses_of(item.name, system["uses"], names)
    most = min(MOST_USES, formula.work_out(uses.most, numbers).modifier) if uses else 0
    rare = system["rarity"].keyword not in ("", "common")
    price = system["price"]
    thing = Thing(
        item.name,
        kind=_kind(item, armor),
        quantity=system["quantity"].bare.whole(0, MOST_QUANTITY, 1),
        cost_cp=price.bare.scaled(
            COPPER.get(price["denomination"].keyword, COPPER["gp"]), MOST_COPPER
        ),
        magical="mgc" in properties or rare or item.needs_attunement or bool(effects or bonus),
        worn=bool(system["equipped"]),
        needs_attunement=item.needs_attunement,
        attuned=item.attuned,
        bonus=within(MOST_BONUS, bonus or 0),
        armor=armor,
        weapon=arm.weapon if arm else None,
        effects=tuple(effects) or None,
        notes=item.notes,
    )
    if uses and most > 1:
        left = most - uses.spent if uses.left is None else uses.left
        thing = replace(thing, uses=max(0, min(most, left)), max_uses=most)
        thing = replace(thing, recharge=recharge_at_dawn(system["uses"], most))
    capacity = system["capacity"]
    count = capacity["value"] if capacity["type"].key == "items" else capacity["count"]
    return Gear(
        thing,
        id=item.id,
        inside=system["container"].key,
        based_on=item.base_item,
        recovery=" ".join(f"recovery = {each[0]}" for each in recoveries_of(system["uses"])),
        identifiers=item.identifiers,
        pieces=count.whole(0, MOST_QUANTITY),
        to_hit=arm.to_hit if arm else 0,
        to_damage=arm.to_damage if arm else 0,
        weight=_weight(system["weight"]),
        holds=_holds(system["capacity"]) if item.type in ("backpack", "container") else None,
        weightless="weightlessContents" in properties or bool(system["capacity.weightless"]),
        coins=drafts.coins_in(system["currency"]),
        is_potion=item.subtype == "potion",
        workings=workings_of(item.type, system),
    )


def rehomed(gear: list[Gear], remarks: list[Phrase]) -> list[Gear]:
    """Things taken from a pack keep pointing at that pack's bag, which the actor may lack."""
    ids = {"", *(each.id for each in gear)}
    lost = [each.thing.name for each in gear if each.inside not in ids]
    if not lost:
        return gear
    loose = (each for each in gear if each.id and not each.inside and each.thing.quantity)
    bag = next((each for each in loose if each.is_named("backpack")), None)
    if bag is None:
        remarks.append(Phrase("import.bag_missing", things=lost))
        return gear
    remarks.append(Phrase("import.rehomed", things=lost, container=bag.thing.name))
    return [each if each.inside in ids else replace(each, inside=bag.id) for each in gear]


def _kind(item: Item, armor: Armor | None) -> Kind:
    if armor or item.type == "weapon":
        return Kind.ARMOR if armor else Kind.WEAPON
    kinds = {"ammo": Kind.AMMUNITION, "clothing": Kind.ATTIRE, "ring": Kind.ATTIRE}
    return kinds.get(item.subtype, Kind.GEAR)


def _weight(weight: Node) -> int | None:
    return weight.bare.scaled(POUND * _POUNDS.get(weight["units"].key, 1), MOST_WEIGHT)


def _holds(capacity: Node) -> int:
    old = capacity["type"].key == "weight"
    return _weight(capacity if old else capacity["weight"]) or 0


def _armor(item: Item) -> Armor | None:
    if item.type != "equipment" or item.subtype not in tuple(ArmorKind):
        return None
    kind, system = ArmorKind(item.subtype), item.system
    if system["armor.value"].number is None:
        return None
    usual_cap = {ArmorKind.MEDIUM: 2, ArmorKind.HEAVY: 0}.get(kind)
    cap = system["armor.dex"]
    return Armor(
        kind,
        system["armor.value"].whole(0, 30),
        max_dex=cap.whole(0, 10) if cap and kind == ArmorKind.MEDIUM else usual_cap,
        strength_needed=system["strength"].whole(0, 30),
        stealth_disadvantage=bool(system["stealth"])
        or "stealthDisadvantage" in system["properties"].keys,
    )
