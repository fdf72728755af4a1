import pytest

from rules.character import Ability
from rules.phrases import Refusal
from rules.sizes import Size
from tests.exchange.imports.files import (
    beyond,
    beyond_class,
    entry,
    loose,
    modifier,
    named,
    packed_beyond,
    review,
    scores,
    told,
)


@pytest.mark.parametrize(
    "data", [packed_beyond(), packed_beyond()["data"]], ids=["wrapped", "bare"]
)
def test_final_scores_hit_points_and_slots_are_worked_out(data):
    found = review(data)
    derived = found.derived
    assert scores(found) == [21, 14, 14, 10, 10, 15]
    assert (derived.vitals.hp, derived.max_hp.value, derived.vitals.exhaustion) == (23, 26, 1)
    assert (derived.carrying.limit.value, derived.ac.value, derived.speed.value) == (23, 13, 35)
    assert [(slots.left, slots.maximum) for slots in derived.spell_slots] == [(1, 4), (3, 3)]
    assert derived.character.conditions == {"poisoned"}
    assert [thing.die for thing in named(found, "Backpack")[0].contents] == ["d8"]
    assert named(found, "Fang")[0].key == "dagger"


def test_other_peoples_names_are_dropped():
    assert "a-stranger" not in repr(review(packed_beyond()))


@pytest.mark.parametrize(
    ("definition", "state", "strength"),
    [
        ({"canAttune": True}, {"equipped": True, "isAttuned": True}, 19),
        ({"canAttune": True}, {"equipped": True}, 10),
        ({"canAttune": True}, {"isAttuned": True}, 10),
        ({"isConsumable": True}, {"equipped": True}, 10),
    ],
)
def test_only_the_modifiers_of_active_items_count(definition, state, strength):
    modifiers = {"item": [modifier("set", "strength-score", 19, component=3)]}
    found = review(beyond(entry(3, "Might", definition, **state), modifiers=modifiers))
    assert scores(found)[0] == strength


def test_a_set_score_is_a_floor_bonuses_stop_at_twenty_and_an_override_wins():
    feats = [modifier("set", "constitution-score", 12), modifier("bonus", "charisma-score", 7)]
    found = review(
        beyond(
            modifiers={"feat": [*feats, modifier("bonus", "wisdom-score", 2)]},
            bonusStats=[{"id": 1, "value": 3}],
            overrideStats=[{"id": 5, "value": 7}, {"id": 1, "value": None}],
        )
    )
    assert scores(found) == [13, 12, 14, 10, 7, 20]


def test_hit_points_a_level_count_a_classs_own_levels_and_a_feats_all():
    classes = [
        beyond_class("Fighter", 2, 10, (50, "Proficiencies", 1), (51, "Later", 6)),
        beyond_class("Sorcerer", 4, 6, (40, "Draconic Resilience", 1), first=True),
    ]
    of_classes = [
        modifier("bonus", "hit-points-per-level", 1, 40),
        modifier("set", "unarmored-armor-class", 3, 40),
        modifier("proficiency", "strength-saving-throws", None, 50, availableToMulticlass=False),
        modifier("bonus", "strength-score", 2, 51),
    ]
    data = beyond(
        classes=classes,
        feats=[{"definition": {"id": 8, "name": "Tough"}}],
        modifiers={"class": of_classes, "feat": [modifier("bonus", "hit-points-per-level", 2, 8)]},
    )
    derived = review(data).derived
    assert derived.max_hp.value == 18 + 6 * 2 + 4 + 6 * 2
    assert derived.character.tough and derived.character.saves == {Ability.CON, Ability.CHA}
    assert (derived.ac.value, derived.scores[Ability.STR].value) == (14, 10)


def test_an_overridden_maximum_stands():
    assert review(beyond(overrideHitPoints=50)).derived.max_hp.value == 50


def test_medium_or_small_is_asked_unless_the_player_has_chosen():
    race = {"fullName": "Harengon", "sizeId": 10}
    assert review(beyond(race=race)).parcel.arrival.asks_size
    chosen = review(beyond(race=race, modifiers={"race": [modifier("size", "small")]}))
    assert (chosen.derived.size, chosen.parcel.arrival.asks_size) == (Size.SMALL, False)


def test_weight_and_cost_are_per_bundle_and_the_players_overrides_apply():
    values = [
        {"typeId": 8, "valueId": "2", "value": "Mother's"},
        {"typeId": 22, "valueId": 2, "value": 9},
    ]
    found = review(
        beyond(
            entry(1, "Beads", {"bundleSize": 10, "weight": 5, "cost": 2}, quantity=3),
            entry(2, "Statue", {"weight": 1}),
            entry(3, "Vial", quantity=0),
            entry(4, "Letter"),
            characterValues=values,
            customItems=[{"id": 4, "name": "Letter", "quantity": 1}],
        )
    )
    assert loose(found) == ["Beads", "Mother's", "Letter"]
    beads, statue, _letter = found.derived.character.things
    assert (beads.bulk, beads.cost_cp, statue.bulk) == (20, 20, 300)
    assert "Vial has a quantity of 0." in told(found)


def test_a_skill_override_and_a_counter_arrive():
    uses = {"maxUses": 0, "useProficiencyBonus": True, "numberUsed": 1, "resetType": 2}
    data = beyond(
        characterValues=[{"typeId": 26, "valueId": 10, "value": 4}],
        actions={"race": [{"name": "Fey Step", "limitedUse": uses}]},
    )
    character = review(data).derived.character
    assert character.skills == {"religion": "expert"}
    assert [(f.name, f.maximum, f.used) for f in character.features] == [("Fey Step", 2, 1)]


def test_the_sites_error_message_is_recognised():
    with pytest.raises(Refusal, match=r"import\.private"):
        review({"success": False, "data": {"serverMessage": "Unauthorized"}})
