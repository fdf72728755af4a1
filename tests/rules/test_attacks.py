from dataclasses import replace

import pytest

from campaigns.wording import word
from rules import attacks
from rules.adjustments import resized
from rules.attacks import attack_by_key, attacks_of
from rules.character import Ability, Adjustment, CustomAttack
from rules.dice import parse
from rules.rolls import Edge
from rules.sizes import Size
from tests.rules.heroes import codes, hero, levels, wearing
from tests.rules.things import bag, item, refused

TRAINED = frozenset({"simple", "martial"})
SHIELD = wearing("shield", 2)


def held(key, figures=None, **changes):
    thing = item(key, **{"id": key, "worn": True, **changes})
    return replace(thing, weapon=replace(thing.weapon, **(figures or {})))


def warrior(*things, **facts):
    armor = frozenset({"light", "shield"})
    plain = {"weapon_training": TRAINED, "armor_training": armor, "str": 16, "dex": 14}
    return hero(things=things, **{**plain, **facts})


def lines(derived):
    return {each.key: f"{each.test.formula} {each.damage}" for each in attacks_of(derived)}


def test_an_attacks_damage_can_be_told_by_type():
    fist = attacks.attack_by_key(hero(), "unarmed")
    flaming = replace(fist, extra=parse("2d6"), extra_type="fire")
    assert flaming.typed_damage == [(parse("1"), "bludgeoning"), (parse("2d6"), "fire")]
    assert replace(flaming, dice=None).typed_damage == [(parse("2d6"), "fire")]


def test_only_weapons_in_hand_attack_and_the_rest_can_be_drawn():
    derived = warrior(held("mace"), item("club"), bag("backpack", item("dagger")), item("torch"))
    assert lines(derived) == {"mace": "d20+5 1d6+3", "unarmed": "d20+5 4"}
    assert [each.key for each in attacks.carried_weapons(derived)] == ["club", "dagger"]
    with refused("attack.gone"):
        attack_by_key(derived, "club")


@pytest.mark.parametrize(
    ("key", "dex", "line"),
    [
        ("rapier", 14, "d20+5 1d8+3"),
        ("rapier", 18, "d20+6 1d8+4"),
        ("longbow", 14, "d20+4 1d8+2"),
        ("javelin", 18, "d20+5 1d6+3"),
        ("dart", 14, "d20+5 1d4+3"),
        ("net", 14, "d20+4 None"),
    ],
)
def test_finesse_takes_the_better_ability_a_bow_dex_and_a_thrown_weapon_str(key, dex, line):
    assert lines(warrior(held(key), dex=dex))[key] == line


def test_a_versatile_weapon_takes_two_hands_only_without_a_shield():
    assert lines(warrior(held("longsword")))["longsword-both"] == "d20+5 1d10+3"
    assert "longsword-both" not in lines(warrior(held("longsword"), SHIELD))


def test_a_two_handed_weapon_is_refused_beside_a_shield():
    attacks.check_usable(attacks_of(warrior(held("maul")))[0])
    with refused("attack.shield_in_the_way", "Maul"):
        attacks.check_usable(attacks_of(warrior(held("maul"), SHIELD))[0])


def test_a_second_light_weapon_adds_a_modifier_to_damage_only_if_it_is_negative():
    pair = held("handaxe"), held("sickle")
    assert lines(warrior(*pair))["sickle-off"] == "d20+5 1d4"
    assert lines(warrior(*pair, str=8))["sickle-off"] == "d20+1 1d4−1"
    assert "sickle-off" not in lines(warrior(held("mace"), held("sickle")))


def test_reach_and_range_follow_the_weapon_and_nothing_is_thrown_with_two_hands():
    found = attacks_of(warrior(held("glaive"), held("spear"), held("longbow")))
    assert [(each.reach, each.short_range, each.long_range) for each in found] == [
        *((10, 0, 0), (5, 20, 60), (5, 0, 0), (0, 150, 600), (5, 0, 0))
    ]


def test_proficiency_comes_from_the_category_or_the_very_weapon():
    derived = warrior(held("rapier"), held("flail"), weapon_training=frozenset({"rapier"}))
    assert lines(derived) == {"rapier": "d20+5 1d8+3", "flail": "d20+3 1d8+3", "unarmed": "d20+5 4"}
    assert codes(attack_by_key(derived, "flail").notes) == ["attack.unproficient"]


@pytest.mark.parametrize(
    ("size", "edge"), [(Size.SMALL, Edge.DISADVANTAGE), (Size.MEDIUM, Edge.NORMAL)]
)
def test_a_heavy_weapon_hinders_the_small(size, edge):
    assert attacks_of(warrior(held("greataxe"), size=size))[0].test.edge == edge


@pytest.mark.parametrize(("level", "die"), [(1, 4), (4, 4), (5, 6), (11, 8), (17, 10)])
def test_martial_arts_grows_with_the_monk_and_lets_dex_count(level, die):
    strike = attack_by_key(warrior(classes=levels(monk=level), dex=18), "unarmed")
    assert str(strike.damage) == f"1d{die}+4"


def test_martial_arts_needs_a_monk_weapon_and_neither_armor_nor_shield():
    monk = {"classes": levels(monk=11), "dex": 18}
    found = lines(warrior(held("shortsword"), held("greatclub"), held("flail"), **monk))
    assert (found["shortsword"], found["greatclub"]) == ("d20+8 1d8+4", "d20+7 1d8+3")
    assert found["flail"] == "d20+7 1d8+3"
    for gear in (SHIELD, wearing("light", 11)):
        assert lines(warrior(gear, **monk))["unarmed"] == "d20+7 4"


def test_a_weapons_magic_counts_once_it_is_attuned():
    figures = {"extra_damage": "2d6", "extra_damage_type": "fire", "crit_from": 19}
    sword = held("rapier", figures, bonus=2, needs_attunement=True)
    asleep, awake = warrior(sword), warrior(replace(sword, attuned=True))
    assert (lines(asleep)["rapier"], attacks_of(asleep)[0].crit_from) == ("d20+5 1d8+3", 20)
    assert (lines(awake)["rapier"], attacks_of(awake)[0].crit_from) == ("d20+7 1d8+2d6+5", 19)


def test_adjustments_and_a_pact_ability_count_and_each_bonus_gives_its_reasons():
    boons = (Adjustment("Bless", "attack", 1), Adjustment("Dueling", "damage", 2))
    blade = held("mace", {"ability": "cha"}, bonus=1)
    attack = attacks_of(warrior(blade, cha=18, adjustments=boons, crit_from=18))[0]
    assert [reason.amount for reason in attack.test.bonus.reasons] == [4, 2, 1, 1]
    assert [reason.amount for reason in attack.damage_bonus.reasons] == [4, 1, 2]
    assert attack.crit_from == 18


def test_a_custom_attack_adds_its_ability_to_both_rolls_and_its_bonus_to_the_first():
    horns = CustomAttack("Horns", "1d6", ability=Ability.STR, bonus=1, id="horns")
    fixed = CustomAttack("Turret", "2d8+1", proficient=False, bonus=7, id="turret")
    found = lines(warrior(attacks=(horns, fixed)))
    assert (found["horns"], found["turret"]) == ("d20+6 1d6+3", "d20+7 2d8+1")


def test_a_bow_takes_the_smallest_stack_of_its_own_ammunition_and_is_refused_without():
    quiver = bag("quiver", item("arrow"), item("arrow", die="d6"), item("arrow", die="0"))
    bolts = item("crossbow-bolt", die="d4")
    assert attacks_of(warrior(held("longbow"), quiver, bolts))[0].stack.die == "d6"
    with refused("attack.no_ammunition", "Longbow"):
        attacks.check_usable(attacks_of(warrior(held("longbow"), bolts))[0])


def test_a_weapon_with_unreadable_figures_still_attacks():
    odd = held("mace", {"damage": "1d6 or 1d8", "extra_damage": "fire", "ability": "luck"})
    assert lines(warrior(odd))["mace"] == "d20+5 None"


def test_the_sixth_level_of_exhaustion_bars_attacks():
    attacks.check_can_attack(hero(exhaustion=5))
    with refused("attack.barred", "Exhaustion 6"):
        attacks.check_can_attack(hero(exhaustion=6))


@pytest.mark.parametrize(
    ("level", "key", "brutal"),
    [
        (8, "greataxe", "None"),
        (9, "maul", "1d6"),
        (17, "greataxe", "3d12"),
        (17, "longbow", "None"),
    ],
)
def test_brutal_critical_adds_single_dice_of_a_melee_weapon(level, key, brutal):
    derived = warrior(held(key), classes=levels(barbarian=level))
    assert str(attack_by_key(derived, key).brutal) == brutal


@pytest.mark.parametrize(
    ("steps", "damage", "note"),
    [
        (1, "1d6+1d4+3", "Enlarge: +1d4."),
        (-1, "1d6+3", "Reduce: take 1d4 off the damage, down to 1."),
    ],
)
def test_enlarge_adds_a_d4_to_a_weapon_and_reduce_says_what_to_take_off(steps, damage, note):
    attack = attack_by_key(warrior(held("mace"), adjustments=(resized(steps),)), "mace")
    assert (str(attack.damage), word(attack.notes)) == (damage, note)
