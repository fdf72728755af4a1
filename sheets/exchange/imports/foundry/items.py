"""Foundry's items, and those that are not carried: attacks, features and spells."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from rules.character import Ability, CustomAttack
from rules.classes import find_class
from rules.effects.model import Effect
from rules.phrases import Phrase
from sheets.exchange.imports.characters import drafts
from sheets.exchange.imports.characters.changes import not_applied
from sheets.exchange.imports.characters.drafts import (
    FoundFeature,
    FoundSpell,
    within,
)
from sheets.exchange.imports.characters.nodes import Node
from sheets.exchange.imports.foundry.activities import unknown_fields, workings_of
from sheets.exchange.imports.foundry.enchantments import enchanted
from sheets.exchange.imports.foundry.formulas import Names, solve
from sheets.exchange.imports.foundry.uses import uses_of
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
        bonus=within(99, arm.to_hit + plus),
        crit_from=weapon.crit_from,
    )


def feature_from(item: Item, effects: Sequence[Effect], names: Names) -> FoundFeature:
    """Its uses may be those of an activity."""
    places = (item.system, *item.system["activities"].each)
    found = list(filter(None, (uses_of(item.name, each["uses"], names) for each in places)))
    further = [f"uses.max = {each.most}" for each in found[1:]]
    item.system.remarks.extend(not_applied(item.name, further))
    uses = found[0] if found else None
    return FoundFeature(
        item.name, item.identifiers, item.notes, uses, tuple(effects), item.subtype == "class"
    )


def resource_from(resource: Node, names: Names) -> FoundFeature:
    """One of the three free counters on Foundry's sheet."""
    name = resource["label"].text or resource.path.rpartition(".")[2].capitalize()
    return FoundFeature(name, uses=uses_of(name, resource, names))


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
