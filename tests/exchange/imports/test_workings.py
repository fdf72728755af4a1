"""The figures of spells and items that were edited in the other tool, and unknown fields."""

import pytest

from tests.exchange.imports.files import (
    actor,
    attacks,
    beyond,
    entry,
    item,
    modifier,
    named,
    review,
    told,
)


def part(number, sides, kind, **more):
    return {"number": number, "denomination": sides, "types": [kind], **more}


def fireball(damage=None, save=None, **system):
    scaling = {"mode": "whole", "number": 1}
    parts = [part(8, 6, "fire", scaling=scaling) | (damage or {})]
    save = {"ability": ["dex"], "dc": {"calculation": "spellcasting"}} | (save or {})
    activities = {"a": {"type": "save", "damage": {"parts": parts}, "save": save}}
    usual = {"level": 3, "range": {"value": 150, "units": "ft"}, "properties": ["vocal"]}
    return item("spell", "Fireball", activities=activities, **usual | system)


def old_spell(name, *parts, **system):
    return item("spell", name, damage={"parts": list(parts)}, **system)


@pytest.mark.parametrize(
    ("spell", "what"),
    [
        (fireball({"number": 10}), "10d6 fire"),
        (fireball({"number": 1}), "1d6 fire"),
        (fireball({"bonus": "3"}), "8d6+3 fire"),
        (fireball({"types": ["cold"]}), "8d6 cold"),
        (fireball({"scaling": {"mode": "whole", "number": 2}}), "scaling = 2d6"),
        (fireball(save={"ability": ["con"]}), "save = con"),
        (fireball(save={"dc": {"calculation": "", "formula": "17"}}), "DC 17"),
        (fireball(level=2), "level = 2"),
        (fireball(range={"value": 60, "units": "ft"}), "range = 60 ft"),
        (fireball(properties=["concentration"]), "concentration = true"),
        (fireball(ability="cha"), "ability = cha"),
        (old_spell("Cure Wounds", ["2d8 + @mod", "healing"]), "2d8 healing"),
        (old_spell("Fire Bolt", ["1d10", "fire"], attackBonus="2"), "attackBonus = 2"),
        (old_spell("Fire Bolt", ["1d10 + @abilities.cha.mod", "fire"]), "1d10 + @abilities.cha"),
    ],
)
def test_an_edited_spell_is_named_with_what_differs(spell, what):
    line = f"{spell['name']} works by this table's rules. The file has instead: {what}"
    assert line in told(review(actor(spell)))


@pytest.mark.parametrize(
    "spell",
    [
        fireball(),
        old_spell("Cure Wounds", ["1d8 + @mod", "healing"]),
        old_spell("Magic Missile", ["1d4 + 1", "force"]),
        old_spell("Ice Storm", ["2d8", "bludgeoning"], ["4d6", "cold"]),
        old_spell("Ice Storm", ["2d8 + 4d6", "bludgeoning"]),
        old_spell("Hunter's Mark", ["1d6", ""]),
        old_spell("Heal", ["70", "healing"]),
        old_spell("Sacred Flame", ["1d8", "radiant"], save={"dc": 13, "scaling": "spell"}),
    ],
)
def test_a_spell_as_the_book_has_it_is_not(spell):
    assert spell["name"] not in told(review(actor(spell)))


@pytest.mark.parametrize(("dice", "is_named"), [("8d6", False), ("9d6", True)])
def test_a_spell_from_beyond_is_compared_too(dice, is_named):
    damage = modifier("damage", "fire", die={"diceString": dice})
    spell = {"definition": {"name": "Fireball", "level": 3, "modifiers": [damage]}}
    found = review(beyond(classSpells=[{"spells": [spell]}]))
    assert (f"The file has instead: {dice} fire" in told(found)) == is_named


@pytest.mark.parametrize(
    ("thing", "what"),
    [
        (item("weapon", "Longsword", luck={"toHit": 2}), "luck.toHit = 2"),
        (item("weapon", "Longsword", damage={"bonus": "1d4"}), "damage.bonus = 1d4"),
        (item("weapon", "Longsword", activities={"a": {"edge": "@prof"}}), "edge = @prof"),
        (item("weapon", "Longsword", properties=["ver", "sil"]), "silvered"),
        (item("weapon", "Rapier", properties=["lgt"]), "finesse = false"),
        (item("weapon", "Mace", save={"dc": 14, "scaling": "flat"}), "DC 14"),
        (item("tool", "Thieves' Tools", bonus="2"), "bonus = 2"),
        (item("equipment", "Bangle", armor={"value": 2}), "armor = 2"),
        (item("equipment", "Bangle", magicalBonus=1), "magicalBonus = 1"),
        (item("consumable", "Acid", damage={"parts": [["4d6", "acid"]]}), "4d6 acid"),
        (item("consumable", "Arrows", damage={"base": part(1, 6, "fire")}), "1d6 fire"),
        (item("feat", "Grit", extraDice="1d6"), "extraDice = 1d6"),
    ],
)
def test_a_figure_that_has_no_place_here_is_named(thing, what):
    assert f"{thing['name']}: not applied: {what}." in told(review(actor(thing)))


def test_what_the_catalogue_has_too_and_what_is_no_figure_is_not_named():
    things = (
        item("consumable", "Acid", damage={"parts": [["2d6", "acid"]]}, tint="red", shiny=True),
        item("consumable", "Arrows", damage={"base": part(None, 0, "")}),
        item("weapon", "Silvered Dagger", properties=["fin", "lgt", "thr", "sil"]),
    )
    assert "not applied" not in told(review(actor(*things)))


@pytest.mark.parametrize("name", ["Potion of Healing", "Troll brew"])
def test_a_potion_heals_what_its_file_says(name):
    heals = {"a": {"healing": part(3, 4, "healing", bonus="3")}}
    foundry = actor(item("consumable", name, type={"value": "potion"}, activities=heals))
    gift = modifier("bonus", "hit-points", dice={"diceString": "3d4 + 3"})
    potion = {"filterType": "Potion", "isConsumable": True, "grantedModifiers": [gift]}
    for found in map(review, (foundry, beyond(entry(1, name, potion)))):
        assert named(found, name)[0].healing == "3d4+3"
        assert "not applied" not in told(found)


def test_a_longsword_that_was_given_finesse_attacks_with_dex():
    data = actor(item("weapon", "Longsword", equipped=True, properties=["fin", "ver"]))
    data["system"]["abilities"]["dex"]["value"] = 20
    assert attacks(review(data))["Longsword"] == (7, "1d8+5")


def test_beyond_names_an_unknown_figure_and_what_an_unknown_potion_gives():
    brew = {"isConsumable": True, "grantedModifiers": [modifier("set", "strength-score", 23)]}
    said = told(review(beyond(entry(1, "Brew", brew), entry(2, "Idol", {"luckBonus": 2}))))
    assert "Brew: not applied: set strength-score 23." in said
    assert "Idol: not applied: luckBonus = 2." in said


def test_a_wand_with_a_plus_in_its_name_keeps_its_german_one():
    name = "Wand of the War Mage, +1"
    assert named(review(beyond(entry(1, name))), name)[0].name_de.endswith("+1")
