"""Small files in the shapes of other tools."""

import io
import json
import re

from openpyxl import Workbook

from campaigns.wording import word
from rules import catalogue
from rules.attacks import attacks_of
from rules.things import walk
from sheets.exchange.imports.characters.features import counters_in
from sheets.exchange.imports.characters.figures import numbers_of
from sheets.exchange.imports.characters.files import review_character

ABILITIES = ("str", "dex", "con", "int", "wis", "cha")
ITEMS = "Name,Bulk,Cost\nTorch,1/5,1 cp\nMoon lantern,2,15 gp\n"


def raw(data):
    return json.dumps(data).encode()


def review(data):
    return review_character(raw(data), {entry.key: entry for entry in catalogue.entries()})


def numbers(found):
    return numbers_of(found.derived) | {"speed": found.derived.speed.value}


def attacks(found):
    return {word(a.label): (a.test.bonus.value, str(a.damage)) for a in attacks_of(found.derived)}


def counters(found):
    return {word(c.label): (c.left, c.maximum, c.restored_by) for c in counters_in(found.derived)}


def told(found):
    return "\n".join(map(word, found.remarks))


def scores(found):
    return [score.value for score in found.derived.scores.values()]


def named(found, name):
    return [thing for thing in walk(found.derived.character.things) if thing.name == name]


def loose(found):
    return [thing.name for thing in found.derived.character.things]


def sealed(browser, route, content):
    reply = browser.tap(route, pasted=content if isinstance(content, str) else json.dumps(content))
    assert reply.status_code == 200, reply.text
    return re.search(r'name="sealed" value="([^"]+)"', reply.text)[1]


def workbook(*sheets):
    book = Workbook()
    for at, rows in enumerate(sheets):
        sheet = book.create_sheet() if at else book.active
        for row in rows:
            sheet.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


def item(kind, name, effects=(), **system):
    return {"_id": name, "type": kind, "name": name, "system": system, "effects": list(effects)}


def effect(key, value, mode=2, **more):
    change = {"key": f"system.{key}", "value": value, "mode": mode}
    return {"name": "Gift", "transfer": True, "changes": [change], **more}


def enchantment(*changes, **more):
    listed = [{"key": key, "mode": mode, "value": value} for key, mode, value in changes]
    return {"type": "enchantment", "transfer": True, "origin": "Item.x", "changes": listed, **more}


def fighter_class(levels=3, **system):
    rolls = {"type": "HitPoints", "value": {"1": "max", "2": "avg", "3": 4}}
    usual = {"hd": {"denomination": "d10", "spent": 1}, "advancement": {"a": rolls}}
    return item("class", "Fighter", levels=levels, **usual | system)


def actor(*items, classes=None, hp=None, effects=(), **system):
    """Foundry 5: a Medium fighter 3 with STR 16 and CON 14, and 20 of 26 HP."""
    values = zip(ABILITIES, (16, 12, 14, 10, 10, 8), strict=True)
    return {
        "name": "Runa",
        "type": "character",
        "system": {
            "abilities": {name: {"value": value} for name, value in values},
            "attributes": {"hp": hp or {"value": 20, "max": None}, "movement": {"walk": "30"}},
            "traits": {"size": "med"},
            **system,
        },
        "items": [*([fighter_class()] if classes is None else classes), *items],
        "effects": list(effects),
    }


def packed_actor():
    return actor(
        item("container", "Backpack", currency={"sp": 7}),
        item("consumable", "Rations", quantity=7, container="Backpack"),
        item("consumable", "Arrows", quantity=25, type={"value": "ammo"}),
        item(
            "equipment", "Chain Mail", equipped=True, type={"value": "heavy"}, armor={"value": 16}
        ),
        item(
            "weapon",
            "Longsword +1",
            equipped=True,
            price={"value": 50, "denomination": "pp"},
            damage={"base": {"number": 1, "denomination": 8, "types": ["slashing"]}},
        ),
        item(
            "loot", "Idol", weight={"value": 4, "units": "lb"}, description={"value": "<p>Ugly</p>"}
        ),
        item("equipment", "Lucky ring", [effect("attributes.ac.bonus", "+1")], equipped=True),
        item("feat", "Second Wind", uses={"max": "1", "spent": 1, "recovery": [{"period": "sr"}]}),
        item("weapon", "Club", [enchantment(("system.magicalBonus", 4, "1"))], attackBonus="@prof"),
        item("spell", "Fire Bolt", level=0),
        item("spell", "Moonfall", level=2, properties=["concentration"]),
        effects=[effect("bonuses.abilities.save", "1d4", name="Bless", duration={"rounds": 10})],
        bonuses={"mwak": {"damage": "1d4[fire]"}},
        spells={"spell1": {"value": 1, "override": 1}},
        currency={"gp": 12},
        details={"alignment": "Neutral", "xp": {"value": 900}},
        skills={"ath": {"value": 1}, "ste": {"value": 2}},
    )


def modifier(kind, subtype, value=None, component=0, **more):
    return {"type": kind, "subType": subtype, "value": value, "componentId": component, **more}


def entry(number, name, definition=None, **more):
    definition = {"id": number, "name": name, **(definition or {})}
    return {"id": number, "quantity": 1, "containerEntityId": 77, "definition": definition, **more}


def beyond_class(name, level, die, *features, first=False):
    return {
        "id": die,
        "level": level,
        "isStartingClass": first,
        "definition": {"name": name, "hitDice": die},
        "classFeatures": [
            {"definition": {"id": number, "name": title, "requiredLevel": needs}}
            for number, title, needs in features
        ],
    }


def beyond(*inventory, **more):
    """D&D Beyond: a Medium sorcerer 4 with CON 14 and CHA 15, and 23 of 26 HP."""
    values = enumerate((10, 12, 14, 10, 10, 15), start=1)
    sheet = {
        "id": 77,
        "name": "Ilvy",
        "username": "a-stranger",
        "campaign": {"name": "a-stranger's game"},
        "stats": [{"id": number, "value": value} for number, value in values],
        "race": {"fullName": "Wood Elf", "sizeId": 4, "weightSpeeds": {"normal": {"walk": 35}}},
        "classes": [beyond_class("Sorcerer", 4, 6, first=True)],
        "baseHitPoints": 18,
        "removedHitPoints": 3,
        "inventory": list(inventory),
        **more,
    }
    return {"success": True, "data": sheet}


def packed_beyond():
    belt = {"canAttune": True, "grantedModifiers": [modifier("set", "strength-score", 21)]}
    dagger = {"filterType": "Weapon", "type": "Dagger", "damage": {"diceString": "1d4"}}
    return beyond(
        entry(1, "Backpack", {"isContainer": True, "capacityWeight": 30}),
        entry(2, "Arrows", {"bundleSize": 20, "weight": 1}, quantity=10, containerEntityId=1),
        entry(3, "Giant's belt", belt, equipped=True, isAttuned=True),
        entry(4, "Fang", dagger, equipped=True),
        entry(5, "Leather", {"armorTypeId": 1, "armorClass": 11}, equipped=True),
        customItems=[{"id": 9, "name": "Letter", "quantity": 1}],
        modifiers={
            "race": [modifier("bonus", "dexterity-score", 2)],
            "feat": [modifier("bonus", "stealth", 2, restriction="at night", bonusTypes=[1])],
        },
        characterValues=[{"typeId": 38, "valueId": 1, "value": 4}],
        currencies={"gp": 120},
        conditions=[{"id": 4, "level": 1}, {"id": 11}],
        spellSlots=[{"level": 1, "used": 3}],
        classSpells=[
            {"characterClassId": 6, "spells": [{"definition": {"name": "Shield", "level": 1}}]}
        ],
    )
