from dataclasses import replace

import pytest

from rules import comparison, creation
from rules.adjustments import with_boons
from rules.character import Ability, Feature
from rules.derive import derive
from rules.house_rules import HouseRules
from rules.things import Boon, Thing
from tests.rules.heroes import hero, levels, refused


@pytest.mark.parametrize(
    ("classes", "code"),
    [
        ((), "character.no_class"),
        (levels(fighter=15, rogue=6), "character.too_many_levels"),
        (levels(fighter=1) * 2, "character.class_twice"),
    ],
)
def test_an_impossible_list_of_classes_is_refused(classes, code):
    with refused(code):
        creation.check_classes(classes)


@pytest.mark.parametrize(("worn", "score"), [(True, 19), (False, 10)])
def test_the_boon_of_a_thing_counts_while_it_is_worn(worn, score):
    gauntlets = Thing(
        "Gauntlets", id="g", worn=worn, boons=(Boon(target="str", amount=19, effect="set"),)
    )
    character = with_boons(hero(things=(gauntlets,)).character)
    assert derive(character, HouseRules()).scores[Ability.STR].value == score


def test_a_counter_that_grows_with_the_level_is_among_the_changes():
    before = hero(classes=levels(monk=2), features=(Feature("Ki", "ki"),))
    after = derive(replace(before.character, classes=levels(monk=3)), HouseRules())
    (change,) = comparison.changes(before, after)
    assert (change.values["before"], change.values["after"]) == (2, 3)


def test_a_new_barbarian_20_has_the_scores_and_hp_that_were_typed():
    scores = dict.fromkeys(Ability, 16)
    character = creation.new_character("Ada", "Human", levels(barbarian=20), scores, 245)
    derived = derive(character, HouseRules())
    assert (derived.max_hp.value, {each.value for each in derived.scores.values()}) == (245, {16})
