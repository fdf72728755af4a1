"""Whatever in a D&D Beyond file would change a number is applied, once, or named in the review."""

import pytest

from rules import checks
from rules.character import Ability
from tests.exchange.imports.files import (
    attacks,
    beyond,
    beyond_class,
    counters,
    entry,
    modifier,
    numbers,
    review,
    told,
)

LEATHER = entry(1, "Leather", {"armorTypeId": 1, "armorClass": 11}, equipped=True)
BREASTPLATE = entry(1, "Breastplate", {"armorTypeId": 2, "armorClass": 14}, equipped=True)
NIMBLE = modifier("bonus", "dexterity-score", 4)
NO_DEX = modifier("ignore", "unarmored-dex-ac-bonus")


@pytest.mark.parametrize(
    ("worn", "modifiers", "target", "value"),
    [
        ([], [modifier("set", "unarmored-armor-class", 7), NO_DEX], "ac", 17),
        ([], [modifier("set", "unarmored-armor-class", 2, statId=3), NO_DEX], "ac", 14),
        ([BREASTPLATE], [NIMBLE, modifier("set", "ac-max-dex-armored-modifier", 3)], "ac", 17),
        ([LEATHER], [modifier("bonus", "armored-armor-class", 1)], "ac", 13),
        ([], [modifier("bonus", "armored-armor-class", 1)], "ac", 11),
        ([LEATHER], [modifier("bonus", "unarmored-armor-class", 2)], "ac", 12),
        ([], [modifier("bonus", "initiative", bonusTypes=[1])], "initiative", 3),
        ([], [modifier("bonus", "initiative", statId=6)], "initiative", 3),
        ([], [modifier("half-proficiency", "ability-checks")], "skill.arcana", 1),
        ([], [modifier("bonus", "speed", 10)], "speed", 45),
    ],
)
def test_a_modifier_is_applied_with_its_condition(worn, modifiers, target, value):
    found = review(beyond(*worn, modifiers={"feat": modifiers}))
    assert numbers(found)[target] == value
    assert "not applied" not in told(found)


@pytest.mark.parametrize(
    ("kind", "which", "value", "target", "result"),
    [
        (1, None, 19, "ac", 19),
        (4, None, 15, "ac", 16),
        (5, None, 18, "passive.perception", 18),
        (23, 5, 7, "skill.stealth", 7),
        (24, 5, 3, "skill.stealth", 4),
        (27, 5, 6, "skill.stealth", 2),
        (38, 1, 5, "save.str", 5),
        (39, 1, 2, "save.str", 3),
        (41, 3, 1, "save.con", 3),
        (41, 5, 3, "save.wis", 3),
    ],
)
def test_the_players_own_values_are_applied_beside_a_ring(kind, which, value, target, result):
    ring = entry(2, "Ring of Protection", {"magic": True}, equipped=True, isAttuned=True)
    ring["definition"]["canAttune"] = True
    values = [{"typeId": kind, "valueId": which, "value": value}]
    assert numbers(review(beyond(ring, characterValues=values)))[target] == result


def test_a_custom_speed_is_applied_and_whatever_is_not_understood_is_named():
    found = review(
        beyond(
            customSpeeds=[{"movementId": 1, "distance": 45}, {"movementId": 4, "distance": 30}],
            characterValues=[{"typeId": 14, "valueId": 9, "value": 1}, {"typeId": 99, "value": 2}],
            modifiers={
                "feat": [
                    modifier("tomorrow", "armor-class", 1),
                    modifier("bonus", "armor-class", 1, restriction="while dancing"),
                ]
            },
        )
    )
    assert (found.derived.speed.value, found.derived.ac.value) == (45, 11)
    named = ("customSpeeds 4", "DC bonus 1", "characterValues 99", "tomorrow", "while dancing")
    assert [each for each in named if each not in told(found)] == []


def test_a_restriction_on_a_roll_is_a_chip():
    given = modifier("advantage", "wisdom-saving-throws", restriction="against songs")
    save = checks.saving_throw(review(beyond(modifiers={"feat": [given]})).derived, Ability.WIS)
    assert not save.advantages
    assert "against songs" in [each.effect.changes[0].note for each in save.offers]


def test_a_feature_that_the_catalogue_has_counts_once_though_it_comes_in_steps():
    steps = [(1, "Unarmored Movement", 2), (2, "Unarmored Movement", 6), (3, "Archery", 1)]
    given = [
        modifier("bonus", "unarmored-movement", 10, 1),
        modifier("bonus", "unarmored-movement", 5, 2),
        modifier("bonus", "ranged-weapon-attacks", 2, 3),
    ]
    classes = [beyond_class("Monk", 6, 8, *steps, first=True)]
    bow = entry(1, "Shortbow", equipped=True)
    found = review(beyond(bow, classes=classes, modifiers={"class": given}))
    assert (found.derived.speed.value, attacks(found)["Shortbow"][0]) == (50, 6)
    assert "instead" not in told(found)


def test_a_weapon_keeps_its_own_bonuses_and_extra_dice():
    fire = modifier("damage", "fire", dice={"diceString": "1d6"})
    dagger = {"filterType": "Weapon", "type": "Dagger", "grantedModifiers": [fire]}
    values = [{"typeId": 12, "valueId": 4, "value": 2}]
    found = review(beyond(entry(4, "Fang", dagger, equipped=True), characterValues=values))
    assert attacks(found)["Fang"] == (5, "1d4+1d6+1")


def test_the_font_of_magic_is_one_pool_and_a_feats_points_another():
    def action(name, component, most, used):
        uses = {"maxUses": most, "numberUsed": used, "resetType": 2}
        return [{"name": name, "componentId": component, "limitedUse": uses}]

    data = beyond(
        classes=[beyond_class("Sorcerer", 4, 6, (7, "Font of Magic", 2), first=True)],
        feats=[{"definition": {"id": 8, "name": "Adept"}}],
        actions={
            "class": action("Sorcery Points", 7, 4, 1),
            "feat": action("Sorcery Points (Adept)", 8, 2, 2),
        },
    )
    wanted = {"Sorcery Points": (3, 4, "long"), "Sorcery Points (Adept)": (0, 2, "long")}
    assert counters(review(data)) == wanted


def test_the_rules_of_2024_are_recognised_and_the_classs_own_table_is_compared():
    ranger = beyond_class("Ranger", 1, 10, first=True)
    table = {"levelSpellSlots": [[0], [2]]}
    ranger["definition"] |= {
        "sources": [{"sourceId": 145}],
        "canCastSpells": 1,
        "spellRules": table,
    }
    words = told(review(beyond(classes=[ranger])))
    assert "2024 rules" in words and "level 1: 2 in the file, 0 here" in words
