"""Makes things of the magic items: by themselves, from a weapon or armor, or with a spell."""

import re
from dataclasses import replace

from rules import magic_items, spells
from rules.inventory import FREE_STORAGE, parse_bulk
from rules.magic_items import Build, MagicItem
from rules.phrases import Refusal
from rules.spells import Spell
from rules.things import Armor, ArmorKind, ItemSpell, Kind, Thing, Weapon

LONGEST_NAME = 120
_SPELL = re.compile(r"([a-z-]+)(?:@(\d))?:(\d)(?:-(\d))?")
_PLUS = re.compile(r",? ?\+\d$")


def made(item: MagicItem) -> Thing:
    """A thing of a magic item that needs no base."""
    plain = Thing(
        item.name,
        item.name_de,
        key=item.key,
        kind=Kind.ATTIRE if item.build == Build.ATTIRE else Kind.GEAR,
        bulk=parse_bulk(item.bulk),
        capacity=parse_bulk(item.traits["capacity"]) if "capacity" in item.traits else None,
        healing=item.traits.get("healing", ""),
    )
    return _with_magic(plain, item)


def scroll(item: MagicItem, spell: Spell) -> Thing:
    return replace(
        made(item),
        name=f"Spell Scroll ({spell.name})",
        name_de=f"Zauberschriftrolle ({spell.name_de})",
        spells=(ItemSpell(spell.key, dc=item.number("dc"), attack=item.number("attack")),),
    )


def group_of(thing: Thing) -> str:
    """Blank for what is no weapon, armor, shield or ammunition."""
    if thing.armor:
        return "any-shield" if thing.armor.kind == ArmorKind.SHIELD else "any-armor"
    if thing.weapon:
        return "any-weapon"
    return "any-ammunition" if thing.kind == Kind.AMMUNITION else ""


def enchanted(base: Thing, item: MagicItem) -> Thing:
    """`base` as that item. It keeps its key, so it counts as what it is made from."""
    name, name_de = _names(base, item)
    if len(max(name, name_de, key=len)) > LONGEST_NAME:
        raise Refusal("enchant.long_name", item=base.label)
    changed = replace(
        base,
        name=name,
        name_de=name_de,
        cost_cp=None,
        weapon=base.weapon and _weapon(base.weapon, item),
        armor=base.armor and _armor(base.armor, item),
    )
    return _with_magic(changed, item)


def check_may_have_magic(thing: Thing) -> None:
    """Coins and rations move as mere counts."""
    if thing.kind in FREE_STORAGE:
        raise Refusal("adjust.no_magic", item=thing.label)


def may_be_enchanted(thing: Thing) -> bool:
    """A mere plus can give way to something else."""
    item = magic_items.of(thing)
    return bool(group_of(thing)) and (item is None or "plus" in item.traits)


def _names(base: Thing, item: MagicItem) -> tuple[str, str]:
    english, german = (_PLUS.sub("", name) for name in (base.name, base.name_de or base.name))
    if "plus" in item.traits:
        plus = f" +{item.number('bonus')}"
        return english + plus, german + plus
    if item.bases == (base.key,):
        return item.name, item.name_de
    return f"{item.name} ({english})", f"{item.name_de} ({german})"


def _with_magic(thing: Thing, item: MagicItem) -> Thing:
    return replace(
        thing,
        magic=item.key,
        magical=True,
        needs_attunement=bool(item.attunement),
        attuned=False,
        bonus=item.number("bonus"),
        uses=item.charges,
        max_uses=item.charges,
        recharge=item.recharge,
        spells=tuple(_spell(text, item) for text in item.spells),
    )


def _spell(text: str, item: MagicItem) -> ItemSpell:
    match = _SPELL.fullmatch(text)
    assert match and spells.find(match[1]), text
    level, charges, most = (int(each or 0) for each in match.groups()[1:])
    return ItemSpell(match[1], charges, most, level, item.number("dc"), item.number("attack"))


def _weapon(weapon: Weapon, item: MagicItem) -> Weapon:
    gained = [each for each in ("finesse", "thrown") if each in item.traits]
    if "thrown" in gained:
        short, long = map(int, item.traits["thrown"].split("/"))
        weapon = replace(weapon, short_range=short, long_range=long)
    return replace(
        weapon,
        properties=tuple(dict.fromkeys((*weapon.properties, *gained))),
        damage_type=item.traits.get("damage", weapon.damage_type),
    )


def _armor(armor: Armor, item: MagicItem) -> Armor:
    if "supple" in item.traits:
        return replace(armor, strength_needed=0, stealth_disadvantage=False)
    return armor
