"""Foundry's items: gear, spells and features."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from rules import catalogue, item_names
from rules.character import Ability, CustomAttack, RestKind
from rules.classes import find_class
from rules.coins import COPPER
from rules.effects import formula
from rules.effects.model import Effect
from rules.measures import dice_in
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
    FoundFeature,
    FoundSpell,
    Gear,
    Uses,
)
from sheets.exchange.imports.characters.nodes import Node
from sheets.exchange.imports.foundry.activities import unknown_fields, workings_of
from sheets.exchange.imports.foundry.enchantments import enchanted
from sheets.exchange.imports.foundry.fields import written
from sheets.exchange.imports.foundry.formulas import Names, solve, translated
from sheets.exchange.imports.foundry.weapons import armed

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
_POUNDS = {"kg": Fraction(11, 5), "tn": Fraction(2000), "Mg": Fraction(2200)}
_RESTS = {"sr": RestKind.SHORT, "lr": RestKind.LONG, "day": RestKind.LONG, "dawn": RestKind.LONG}
_ATTUNED = 2
_UNARMED = {drafts.plain_name(name) for name in ("Unarmed Strike", "Waffenloser Schlag")}

Numbers = Mapping[str, int]


@dataclass(frozen=True, eq=False)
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
    def identifiers(self) -> tuple[str, ...]:
        """They outlast a translation, and so do the names that modules keep."""
        kept = ("flags.babele.originalName", "flags.ddbimporter.originalName")
        found = (self.system["identifier"], *(self.whole[path] for path in kept))
        return tuple(dict.fromkeys(each.key for each in found if each.key))

    @property
    def is_unarmed_strike(self) -> bool:
        names = map(drafts.plain_name, (self.name, *self.identifiers))
        return self.type == "weapon" and not _UNARMED.isdisjoint(names)

    @property
    def is_natural_weapon(self) -> bool:
        return self.is_unarmed_strike or (self.type, self.subtype) == ("weapon", "natural")

    @property
    def attuned(self) -> bool:
        return bool(self.system["attuned"]) or self.system["attunement"].number == _ATTUNED

    @property
    def needs_attunement(self) -> bool:
        if self.system["attunement"].key == "optional":
            return False
        return self.attuned or self.system["attunement"].key in ("1", "required")

    @property
    def works(self) -> bool:
        return bool(self.system["equipped"]) and (self.attuned or not self.needs_attunement)

    @property
    def base_item(self) -> str:
        base = self.system.either("type.baseItem", "baseItem").key
        return BASE_ITEMS.get(base, base)


def item_from(node: Node) -> Item:
    node = enchanted(node) if node["type"].keyword in GEAR else node
    name = node["name"].text or "?"
    system = node.either("system", "data").called(name)
    if node["type"].keyword in (*GEAR, "feat", "spell"):
        node.remarks.extend(not_applied(name, unknown_fields(system)))
    return Item(node.either("_id", "id").key, node["type"].keyword, name, system, node.called(name))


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
    uses = _uses(item.name, system["uses"], names)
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
        bonus=max(-MOST_BONUS, min(MOST_BONUS, bonus or 0)),
        armor=armor,
        weapon=arm.weapon if arm else None,
        effects=tuple(effects) or None,
        notes=item.notes,
    )
    if uses and most > 1:
        left = most - uses.spent if uses.left is None else uses.left
        thing = replace(thing, uses=max(0, min(most, left)), max_uses=most)
        thing = replace(thing, recharge=_at_dawn(system["uses"], most))
    capacity = system["capacity"]
    count = capacity["value"] if capacity["type"].key == "items" else capacity["count"]
    return Gear(
        thing,
        id=item.id,
        inside=system["container"].key,
        based_on=item.base_item,
        recovery=" ".join(f"recovery = {each[0]}" for each in _recoveries(system["uses"])),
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
    ids, backpack = {"", *(each.id for each in gear)}, catalogue.find("backpack")
    lost = [each.thing.name for each in gear if each.inside not in ids]
    if not lost:
        return gear
    loose = (each for each in gear if each.id and not each.inside and each.thing.quantity)
    bag = next((each for each in loose if backpack in _entries_for(each)), None)
    if bag is None:
        remarks.append(Phrase("import.bag_missing", things=lost))
        return gear
    remarks.append(Phrase("import.rehomed", things=lost, container=bag.thing.name))
    return [each if each.inside in ids else replace(each, inside=bag.id) for each in gear]


def _entries_for(gear: Gear) -> list[catalogue.Entry | None]:
    return [item_names.by_name(name) for name in (*gear.identifiers, gear.thing.name)]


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


def attack_from(item: Item, names: Names, numbers: Numbers) -> CustomAttack | None:
    """None for one without dice, and for a monk's unarmed strike, which the sheet has."""
    arm = armed(item.name, item.system, item.subtype, names, numbers)
    weapon, plus = arm.weapon, solve(item.system["magicalBonus"], names, numbers) or 0
    if not weapon.damage:
        return None
    if item.is_unarmed_strike and "monk" in numbers and not (plus or arm.to_hit or arm.to_damage):
        item.system.remarks.append(Phrase("import.as_ours", name=item.name, what=weapon.damage))
        return None
    finesse = "finesse" in weapon.properties and numbers["dex"] > numbers["str"]
    flat = f"{arm.to_damage + plus:+}".removesuffix("+0")
    return CustomAttack(
        item.name,
        "+".join(filter(None, (weapon.damage + flat, weapon.extra_damage))),
        weapon.damage_type,
        ability=Ability(weapon.ability or ("dex" if finesse else "str")),
        bonus=max(-99, min(99, arm.to_hit + plus)),
        crit_from=weapon.crit_from,
    )


def _uses(name: str, uses: Node, names: Names) -> Uses | None:
    if not uses["max"]:
        return None
    most = translated(uses["max"].key, names)
    if most is None or formula.has_dice(most):
        uses.remarks.extend(not_applied(name, [written("uses.max", uses["max"])]))
        return None
    recoveries = _recoveries(uses)
    whole = {period for period, amount in recoveries if not amount}
    odd = {period for period, _amount in recoveries} - (whole & {"sr", "lr"})
    return Uses(
        most,
        spent=uses["spent"].whole(0, MOST_USES),
        left=None if uses["spent"].given else uses["value"].whole(0, MOST_USES, MOST_USES),
        rest=next((kind for period, kind in _RESTS.items() if period in whole), None),
        odd_recovery=bool(odd),
    )


def _recoveries(uses: Node) -> list[tuple[str, str]]:
    """Each a period, and a formula for how many come back unless all do."""
    found = [
        (
            each["period"].key,
            "" if each["type"].key in ("", "recoverAll") else each["formula"].key or "0",
        )
        for each in uses["recovery"].each
    ]
    # Up to version 3 there is one period, and `recovery` is its formula.
    found += [(uses["per"].key, uses["recovery"].key)]
    found += [(period, "") for period in ("sr", "lr") if uses[period]]
    return [each for each in found if each[0] not in ("", "charges")]


def _at_dawn(uses: Node, most: int) -> str:
    amounts = (amount for period, amount in _recoveries(uses) if period in ("dawn", "day"))
    dice = next((dice_in(amount or str(most)) for amount in amounts), None)
    return str(dice) if dice and dice.total(dice.best_faces) > 0 else ""


def feature_from(item: Item, effects: Sequence[Effect], names: Names) -> FoundFeature:
    """Its uses may be those of an activity."""
    places = (item.system, *item.system["activities"].each)
    found = list(filter(None, (_uses(item.name, each["uses"], names) for each in places)))
    further = [f"uses.max = {each.most}" for each in found[1:]]
    item.system.remarks.extend(not_applied(item.name, further))
    uses = found[0] if found else None
    return FoundFeature(
        item.name, item.identifiers, item.notes, uses, tuple(effects), item.subtype == "class"
    )


def resource_from(resource: Node, names: Names) -> FoundFeature:
    """One of the three free counters on Foundry's sheet."""
    name = resource["label"].text or resource.path.rpartition(".")[2].capitalize()
    return FoundFeature(name, uses=_uses(name, resource, names))


def spell_from(item: Item) -> FoundSpell:
    system = item.system
    level = system["level"].bare.whole(0, 9)
    marks = [*system["properties"].keys, *system["components"].keys]
    method = system.either("method", "preparation.mode").key
    prepared = system.either("prepared", "preparation.prepared")
    source = find_class(system.either("sourceClass", "sourceItem").key.removeprefix("class:"))
    if system["uses.max"]:
        system.remarks.append(Phrase("import.free_casts", name=item.name))
    return FoundSpell(
        item.name,
        level,
        class_name=source.name if source else "",
        prepared=bool(prepared) or not level or method not in ("prepared", "spell"),
        concentration="concentration" in marks,
        ritual="ritual" in marks,
        notes=item.notes,
        identifiers=item.identifiers,
        workings=workings_of(item.type, system),
    )
