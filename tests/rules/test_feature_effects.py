import pytest

from rules import checks, feature_effects, features
from rules.adjustments import resized
from rules.character import Ability, Feature, RestKind, Training
from rules.rolls import Edge, resolve
from rules.skills import Skill
from tests.rules.heroes import codes, hero, levels, refused


def wizard(level, used):
    return hero(classes=levels(wizard=level), slots_used=used).character


def test_second_wind_adds_only_the_fighter_levels():
    character = hero(classes=levels(fighter=3, warlock=2)).character
    assert str(feature_effects.second_wind(character)) == "1d10+3"


def test_arcane_recovery_returns_half_the_wizard_level_rounded_up():
    after = feature_effects.arcane_recovery(wizard(5, {1: 2, 2: 1}), {1: 1, 2: 1})
    assert after.slots_used == {1: 1, 2: 0}


@pytest.mark.parametrize(
    ("level", "used", "wanted"),
    [(5, {2: 2}, {2: 2}), (5, {1: 1}, {1: 2}), (5, {1: 1}, {}), (20, {6: 1}, {6: 1})],
)
def test_arcane_recovery_refuses_too_much_the_unspent_nothing_and_level_6(level, used, wanted):
    with refused("feature.recovery"):
        feature_effects.arcane_recovery(wizard(level, used), wanted)


def test_only_a_full_rest_names_the_spent_counters_that_are_restored_by_hand():
    own = (Feature("Wish", maximum=3, used=1), Feature("Luck", maximum=3))
    derived = hero(features=(*own, Feature("Second Wind", "second-wind", used=1)))
    assert [e.feature for e in features.left_to_the_player(derived, RestKind.FULL)] == [own[0]]
    assert features.left_to_the_player(derived, RestKind.LONG) == []
    assert features.counter_of(derived, "second-wind").left == 0
    assert features.counter_of(derived, "rage") is None


def test_a_removed_class_feature_goes_with_the_level_that_gave_it():
    lost = Feature("Rage", "rage", removed=True, notes="Angry")
    assert "Rage" not in [each.name for each in features.in_step(hero(features=(lost,)))]


@pytest.mark.parametrize(("steps", "edge"), [(1, Edge.ADVANTAGE), (-1, Edge.DISADVANTAGE)])
def test_enlarge_and_reduce_touch_str_checks_and_saves_and_no_other_roll(steps, edge):
    derived = hero(adjustments=(resized(steps),))
    for name in ("check.str", "save.str", "skill.athletics"):
        assert checks.named_test(derived, name).edge == edge
    assert checks.named_test(derived, "save.con").edge == Edge.NORMAL
    attack = checks.attack_roll(derived, derived.size.label, derived.proficiency, Ability.STR)
    assert attack.edge == Edge.NORMAL


@pytest.mark.parametrize(
    ("level", "states", "name", "edge"),
    [
        (2, (), "save.dex", Edge.ADVANTAGE),
        (1, (), "save.dex", Edge.NORMAL),
        (2, (), "check.dex", Edge.NORMAL),
        (2, ("deafened",), "save.dex", Edge.NORMAL),
    ],
)
def test_danger_sense_helps_the_dex_saves_of_an_alert_barbarian(level, states, name, edge):
    derived = hero(classes=levels(barbarian=level), conditions=frozenset(states))
    assert checks.named_test(derived, name).edge == edge


@pytest.mark.parametrize(
    ("level", "skill", "face", "total"),
    [(11, "stealth", 3, 14), (11, "stealth", 15, 19), (11, "arcana", 3, 3), (10, "stealth", 3, 7)],
)
def test_reliable_talent_reads_a_low_die_of_a_learned_skill_as_10(level, skill, face, total):
    derived = hero(classes=levels(rogue=level), skills={"stealth": Training.PROFICIENT})
    test = checks.skill_check(derived, Skill(skill))
    assert resolve(test, [face]).total == total
    assert ("roll.reliable" in codes(test.notes)) == (level == 11 and skill == "stealth")


@pytest.mark.parametrize(
    ("level", "score", "result"), [(20, 18, 22), (20, 22, 24), (20, 26, 26), (19, 18, 18)]
)
def test_primal_champion_adds_4_to_str_and_con_up_to_24(level, score, result):
    derived = hero(classes=levels(barbarian=level), str=score, con=score, dex=score)
    found = [derived.scores[Ability(each)].value for each in ("str", "con", "dex")]
    assert found == [result, result, score]


def test_a_class_feature_that_is_on_the_sheet_already_is_kept_as_it_is():
    spent = Feature("Second Wind", "second-wind", used=1, id="a")
    kept = features.in_step(hero(features=(spent,)))
    assert [each for each in kept if each.key == "second-wind"] == [spent]
