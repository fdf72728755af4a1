from dataclasses import replace

import pytest

from rules import casting, creation, spells
from rules.character import Ability
from rules.derive import derive
from rules.dice import Dice
from rules.house_rules import HouseRules
from rules.spell_rolls import as_attack


def wizard():
    classes = [creation.class_level("Wizard", 17)]
    ada = creation.new_character("Ada", "Human", classes, dict.fromkeys(Ability, 10), 9)
    return derive(ada, HouseRules())


def worded(parts):
    return [f"{dice} {kind}" for dice, kind in parts]


@pytest.mark.parametrize(
    ("key", "slot", "parts"),
    [
        ("fireball", 3, ["8d6 fire"]),
        ("flame-strike", 6, ["5d6 fire", "4d6 radiant"]),
        ("ice-storm", 5, ["3d8 bludgeoning", "4d6 cold"]),
        ("meteor-swarm", 9, ["20d6 fire", "20d6 bludgeoning"]),
    ],
)
def test_a_spell_keeps_its_types_apart(key, slot, parts):
    derived = wizard()
    cast = casting.cast_at(derived, spells.KnownSpell(spells.find(key)), slot)
    assert worded(as_attack(derived, cast).typed_damage) == parts


def test_the_highest_faces_are_shared_out_too():
    parts = casting.by_type(spells.find("ice-storm"), Dice(modifier=40))
    assert worded(parts) == ["16 bludgeoning", "24 cold"]


def test_dice_that_are_no_sum_have_one_type():
    spell = replace(spells.find("ice-storm"), dice="3d8")
    assert worded(casting.by_type(spell, casting.dice_at(spell, 4, 7)[0])) == ["3d8 bludgeoning"]


def test_a_target_that_resists_takes_half_of_each_type():
    cast = casting.cast_at(wizard(), spells.KnownSpell(spells.find("ice-storm")), 4)
    assert cast.parts_resisted([(9, "bludgeoning"), (14, "cold")]) == (
        (4, "bludgeoning"),
        (7, "cold"),
    )


def test_the_half_of_two_odd_types_is_rounded_down_once():
    cast = casting.cast_at(wizard(), spells.KnownSpell(spells.find("ice-storm")), 4)
    assert sum(n for n, _kind in cast.parts_resisted([(9, "bludgeoning"), (13, "cold")])) == 11
    negated = replace(cast, spell=replace(cast.spell, on_save=""))
    assert negated.parts_resisted([(9, "cold")]) == ((0, "cold"),)
