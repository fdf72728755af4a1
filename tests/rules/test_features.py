from dataclasses import replace

import pytest

from campaigns.wording import word
from rules import checks, features
from rules.character import Ability, Feature, Life, RestKind
from rules.class_features import find_feature
from rules.classes import all_classes, level_row
from rules.derive import derive
from rules.rolls import Edge
from tests.rules.heroes import hero, levels, refused

SHORT, LONG, FULL = RestKind


def stepped(cha=10, own=(), used=0, **classes):
    derived = hero(classes=levels(**classes), cha=cha, features=own)
    rows = tuple(replace(each, used=used) for each in features.in_step(derived))
    return derive(replace(derived.character, features=rows), derived.house_rules)


def listed(derived, key):
    return next(each for each in features.features_of(derived) if each.feature.key == key)


@pytest.mark.parametrize(
    ("key", "facts", "maximum", "rest", "detail"),
    [
        ("rage", {"barbarian": 1}, 2, LONG, "+2 damage"),
        ("rage", {"barbarian": 12}, 5, LONG, "+3 damage"),
        ("rage", {"barbarian": 20}, 0, LONG, "+4 damage"),
        ("bardic-inspiration", {"bard": 4, "cha": 16}, 3, LONG, "d6"),
        ("bardic-inspiration", {"bard": 5, "cha": 8}, 1, SHORT, "d8"),
        ("channel-divinity", {"paladin": 3}, 1, SHORT, ""),
        ("channel-divinity", {"paladin": 8, "cleric": 6}, 2, SHORT, ""),
        ("channel-divinity", {"cleric": 6, "paladin": 8}, 2, SHORT, ""),
        ("channel-divinity", {"cleric": 18}, 3, SHORT, ""),
        ("wild-shape", {"druid": 4}, 2, SHORT, "CR 1/2"),
        ("wild-shape", {"druid": 20}, 0, SHORT, "CR 1"),
        ("second-wind", {"fighter": 3}, 1, SHORT, "1d10+3 HP"),
        ("action-surge", {"fighter": 17}, 2, SHORT, ""),
        ("indomitable", {"fighter": 13}, 2, LONG, ""),
        ("extra-attack", {"ranger": 5, "fighter": 11}, 0, None, "+2"),
        ("ki", {"monk": 7}, 7, SHORT, ""),
        ("lay-on-hands", {"paladin": 6}, 30, LONG, "HP to heal with"),
        ("divine-sense", {"paladin": 1, "cha": 16}, 4, LONG, ""),
        ("sorcery-points", {"sorcerer": 9}, 9, LONG, ""),
        ("arcane-recovery", {"wizard": 5}, 1, LONG, "3 slot levels"),
        ("mystic-arcanum-7", {"warlock": 13}, 1, LONG, ""),
        ("sneak-attack", {"rogue": 5}, 0, None, "3d6"),
    ],
)
def test_a_class_feature_has_the_uses_and_rest_of_its_table(key, facts, maximum, rest, detail):
    found = listed(stepped(**facts), key)
    assert (found.maximum, found.restored_by, word(found.detail)) == (maximum, rest, detail)


@pytest.mark.parametrize("known", all_classes(), ids=lambda each: each.name)
def test_each_feature_comes_at_the_level_where_the_class_table_first_names_it(known):
    first = {}
    for level in range(1, 21):
        for name in level_row(known.name, level).features_gained:
            if feature := find_feature(name) or find_feature(name.partition(":")[0]):
                first.setdefault(feature.key, level)
        rows = features.features_of(stepped(**{known.name: level}))
        assert {each.feature.key for each in rows} == set(first)
        assert all(word(each.detail) != "1" for each in rows)


def test_a_feature_that_came_by_name_is_adopted_and_not_doubled():
    own = (
        Feature("Action Surge (1 use)", maximum=1, restored_by=SHORT, id="a"),
        Feature("durchschnaufen", maximum=4, restored_by=LONG, id="b"),
        Feature("Rage", id="c"),
    )
    rows = stepped(own=own, fighter=2).character.features
    assert rows == (
        Feature("Action Surge", "action-surge", id="a"),
        Feature("Second Wind", "second-wind", maximum=4, restored_by=LONG, id="b"),
        Feature("Rage", id="c"),
        Feature("Fighting Style", "fighting-style"),
    )


def test_a_lost_level_takes_its_features_but_not_what_the_player_wrote():
    own = (Feature("Ki", "ki"), Feature("Rage", "rage", notes="Bear totem"))
    rows = stepped(own=own, homebrew=1).character.features
    assert rows == (Feature("Rage", notes="Bear totem", effects=()),)
    assert stepped(own=rows, barbarian=1).character.features[0] == own[1]


def test_a_counter_neither_runs_below_nothing_nor_above_its_maximum():
    ki = listed(stepped(monk=5, used=2), "ki")
    assert features.spend(ki, 3).used == 5
    assert features.regain(ki, 9).used == 0
    with refused("feature.too_few"):
        features.spend(ki, 4)
    with refused("feature.full"):
        features.regain(listed(stepped(monk=5), "ki"), 1)


@pytest.mark.parametrize(
    ("kind", "back"),
    [
        (SHORT, {"Second Wind"}),
        (LONG, {"Second Wind", "Rage"}),
        (FULL, {"Second Wind", "Rage", "Oath"}),
    ],
)
def test_a_rest_restores_its_own_counters_and_those_of_shorter_rests(kind, back):
    own = (Feature("Oath", maximum=1, restored_by=FULL), Feature("Wishes", maximum=3))
    derived = stepped(own=own, used=1, fighter=1, barbarian=1)
    assert {each.feature.name for each, _count in features.rested(derived, kind)} == back


def test_a_sorcerer_of_level_20_regains_four_points_in_a_short_rest():
    assert [count for _each, count in features.rested(stepped(sorcerer=20, used=9), SHORT)] == [4]
    assert features.rested(stepped(sorcerer=19, used=9), SHORT) == []


@pytest.mark.parametrize(
    ("classes", "facts", "bonus"),
    [
        ({"paladin": 5}, {"cha": 16}, 0),
        ({"paladin": 6}, {"cha": 16}, 3),
        ({"paladin": 6}, {"cha": 8}, 1),
        ({"paladin": 6}, {"cha": 16, "life": Life.DYING, "hp": 0}, 0),
        ({"monk": 13}, {}, 0),
        ({"monk": 14}, {}, 5),
        ({"rogue": 14}, {}, 0),
        ({"rogue": 15}, {}, 5),
    ],
)
def test_class_features_that_always_apply_reach_the_saves(classes, facts, bonus):
    derived = hero(classes=levels(**classes), **facts)
    assert checks.saving_throw(derived, Ability.WIS).bonus.value == bonus


def test_feral_instinct_gives_advantage_on_initiative():
    edges = [checks.initiative(hero(classes=levels(barbarian=level))).edge for level in (6, 7)]
    assert edges == [Edge.NORMAL, Edge.ADVANTAGE]
