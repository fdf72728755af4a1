"""Foundry's items: gear, spells and features."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction

from rules import catalogue
from rules.character import CustomAttack, Feature, RestKind
from rules.classes import find_class
from rules.coins import COPPER
from rules.phrases import Phrase
from rules.stacks import MOST_QUANTITY
from rules.things import Armor, ArmorKind, Boon, Kind, Thing, Weapon
from rules.weights import POUND
from sheets.core.fields import MOST_COPPER
from sheets.exchange.imports.characters import drafts
from sheets.exchange.imports.characters.drafts import (
    MOST_BONUS,
    MOST_USES,
    MOST_WEIGHT,
    FoundSpell,
    Gear,
)
from sheets.exchange.imports.characters.nodes import Node
from sheets.exchange.imports.foundry.formulas import solve

GEAR = ("weapon", "equipment", "consumable", "tool", "loot", "backpack", "container")
BASE_ITEMS = {
    "chainmail": "chain mail",
    "chainshirt": "chain shirt",
    "halfplate": "half plate",
    "ringmail": "ring mail",
    "scalemail": "scale mail",
    "studded": "studded leather",
    "handcrossbow": "hand crossbow",
    "heavycrossbow": "heavy crossbow",
    "lightcrossbow": "light crossbow",
    "lighthammer": "light hammer",
    "warpick": "war pick",
    "thief": "thieves' tools",
}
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
_POUNDS = {"kg": Fraction(11, 5), "tn": Fraction(2000), "Mg": Fraction(2200)}
_RESTS = {"sr": RestKind.SHORT, "lr": RestKind.LONG, "day": RestKind.LONG, "dawn": RestKind.LONG}
_ATTUNED = 2


@dataclass(frozen=True)
class Item:
    id: str
    type: str
    name: str
    system: Node
    whole: Node

    @property
    def subtype(self) -> str:
        return self.system.either(
            "type.value", "weaponType", "consumableType", "armor.type"
        ).keyword

    @property
    def notes(self) -> str:
        return self.system["description"].bare.prose

    @property
    def is_natural_weapon(self) -> bool:
        unarmed = drafts.plain_name(self.name) == drafts.plain_name("Unarmed Strike")
        return self.type == "weapon" and (self.subtype == "natural" or unarmed)


def item_from(node: Node) -> Item:
    name = node["name"].text or "?"
    system = node.either("system", "data").called(name)
    return Item(node.either("_id", "id").key, node["type"].keyword, name, system, node.called(name))


def gear_from(item: Item, boons: tuple[Boon, ...], known: Mapping[str, int]) -> Gear:
    system = item.system
    properties = system["properties"].keys
    armor, weapon = _armor(item), _weapon(item) if item.type == "weapon" else None
    attuned = bool(system["attuned"]) or system["attunement"].number == _ATTUNED
    needs_attunement = attuned or system["attunement"].key in ("1", "required")
    bonus = solve(system["armor.magicalBonus"] if armor else system["magicalBonus"], known)
    if weapon and not bonus:
        bonus = solve(system["attackBonus"], known)
    most, used = _uses(system["uses"], known)
    rare = system["rarity"].keyword not in ("", "common")
    price = system["price"]
    thing = Thing(
        item.name,
        kind=_kind(item, armor),
        quantity=system["quantity"].bare.whole(0, MOST_QUANTITY, 1),
        cost_cp=price.bare.scaled(
            COPPER.get(price["denomination"].keyword, COPPER["gp"]), MOST_COPPER
        ),
        magical="mgc" in properties or rare or needs_attunement or bool(boons),
        worn=bool(system["equipped"]),
        needs_attunement=needs_attunement,
        attuned=attuned,
        bonus=max(-MOST_BONUS, min(MOST_BONUS, bonus or 0)),
        armor=armor,
        weapon=weapon,
        boons=boons,
        notes=item.notes,
    )
    base = system.either("type.baseItem", "baseItem").key
    return Gear(
        replace(thing, uses=most - used, max_uses=most) if most and most > 1 else thing,
        id=item.id,
        inside=system["container"].key,
        based_on=BASE_ITEMS.get(base, base),
        weight=_weight(system["weight"]),
        holds=_holds(system["capacity"]) if item.type in ("backpack", "container") else None,
        weightless="weightlessContents" in properties or bool(system["capacity.weightless"]),
        coins=drafts.coins_in(system["currency"]),
    )


def rehomed(gear: list[Gear], remarks: list[Phrase]) -> list[Gear]:
    """Things taken from a pack keep pointing at that pack's bag, which the actor may lack."""
    ids, backpack = {"", *(each.id for each in gear)}, catalogue.find("backpack")
    lost = [each.thing.name for each in gear if each.inside not in ids]
    if not lost:
        return gear
    loose = (each for each in gear if each.id and not each.inside and each.thing.quantity)
    bag = next((each for each in loose if catalogue.by_name(each.thing.name) is backpack), None)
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


def _weapon(item: Item) -> Weapon:
    damage = item.system["damage"]
    first = [part.key for parts in damage["parts"].each[:1] for part in parts.each]
    types = drafts.damage_types([*damage["base.types"].keys, *first[1:]])
    reaches = item.system["range.long"]
    return Weapon(
        _dice(damage["base"]) or drafts.dice_in(" ".join(first[:1])),
        types[0] if types else "",
        martial=item.subtype.startswith("martial"),
        ranged=item.subtype.endswith("r"),
        two_handed_damage=_dice(damage["versatile"]),
        short_range=item.system["range.value"].whole(0, 9999) if reaches else 0,
        long_range=reaches.whole(0, 9999),
        properties=tuple(
            _PROPERTIES[k] for k in item.system["properties"].keys if k in _PROPERTIES
        ),
    )


def _dice(damage: Node) -> str:
    built = f"{damage['number'].key}d{damage['denomination'].key}"
    custom = damage["custom.formula"].key if damage["custom.enabled"] else ""
    return drafts.dice_in(custom or damage.key or built)


def attack_from(item: Item) -> CustomAttack | None:
    weapon = _weapon(item)
    return CustomAttack(item.name, weapon.damage, weapon.damage_type) if weapon.damage else None


def _uses(uses: Node, known: Mapping[str, int]) -> tuple[int | None, int]:
    """The maximum, if it can be worked out, and how many are spent."""
    most = min(MOST_USES, max(0, solve(uses["max"], known) or 0))
    if uses["spent"].given:
        return most or None, min(most or MOST_USES, uses["spent"].whole(0, MOST_USES))
    return most or None, max(0, most - uses["value"].whole(0, MOST_USES, most))


def feature_from(item: Item, known: Mapping[str, int]) -> Feature:
    uses = item.system["uses"]
    most, used = _uses(uses, known)
    periods = [uses["per"].key, *(each["period"].key for each in uses["recovery"].each)]
    rest = next((kind for period, kind in _RESTS.items() if period in periods), None)
    return Feature(item.name, maximum=most, used=used, restored_by=rest, notes=item.notes)


def resource_from(resource: Node, known: Mapping[str, int]) -> Feature:
    """One of the three free counters on Foundry's sheet."""
    most, used = _uses(resource, known)
    rest = next((kind for period, kind in _RESTS.items() if resource[period]), None)
    return Feature(resource["label"].text, maximum=most, used=used, restored_by=rest)


def spell_from(item: Item) -> FoundSpell:
    system = item.system
    level = system["level"].bare.whole(0, 9)
    marks = [*system["properties"].keys, *system["components"].keys]
    method = system.either("method", "preparation.mode").key
    prepared = system.either("prepared", "preparation.prepared")
    source = find_class(system.either("sourceClass", "sourceItem").key.removeprefix("class:"))
    return FoundSpell(
        item.name,
        level,
        class_name=source.name if source else "",
        prepared=bool(prepared) or not level or method not in ("prepared", "spell"),
        concentration="concentration" in marks,
        ritual="ritual" in marks,
        notes=item.notes,
    )
