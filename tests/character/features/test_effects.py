import pytest

from tests.character.features.routes import counters, feature_id, with_class
from tests.vitals.health.states import asked, death_saves, down


def test_second_wind_heals_a_d10_and_the_fighter_level(table):
    with_class(table, "Rogue", 2)
    table.set(hp=10)
    assert "1d10+5" in asked(table.owner.tap("use-feature", table.hero, feature_id(table)))
    table.owner.do("use-feature", table.hero, feature_id(table), **{"die.healing": 7})
    assert (table.vitals().hp, counters(table)["Second Wind"]) == (22, (0, 1))
    table.owner.do("undo")
    assert (table.vitals().hp, counters(table)["Second Wind"]) == (10, (1, 1))


def test_the_dying_get_no_second_wind(table):
    table.set(**down(1))
    table.owner.refused("use-feature", table.hero, feature_id(table), dice="app")


@pytest.mark.parametrize("whom", ["hero", "friend"])
def test_lay_on_hands_heals_by_the_points_spent(table, whom):
    with_class(table, "Paladin", 2)
    patient = getattr(table, whom)
    table.set(patient, hp=10)
    assert "has 10 left" in table.owner.refused(
        "lay-on-hands", table.hero, patient=patient, points=11
    )
    table.owner.do("lay-on-hands", table.hero, patient=patient, points=7)
    assert (table.vitals(patient).hp, counters(table)["Lay on Hands"]) == (17, (3, 10))


@pytest.mark.parametrize(("faces", "life", "hp"), [((4, 12), "conscious", 3), ((1, 5), "dead", 0)])
def test_lay_on_hands_determines_the_state_and_is_spent_either_way(table, faces, life, hp):
    with_class(table, "Paladin", 1)
    table.set(table.friend, **down(2))
    saves = death_saves(table.friend, *faces)
    table.owner.do("lay-on-hands", table.hero, patient=table.friend, points=3, **saves)
    vitals = table.vitals(table.friend)
    assert (vitals.life, vitals.hp, counters(table)["Lay on Hands"]) == (life, hp, (2, 5))


def test_only_a_paladin_is_offered_lay_on_hands(table):
    assert "lay-on-hands" not in table.owner.open("aid", table.friend).text
    table.owner.refused("lay-on-hands", table.hero, patient=table.hero, points=1)
    with_class(table, "Paladin", 1)
    assert "lay-on-hands" in table.owner.open("aid", table.friend).text
    own = feature_id(table, "Lay on Hands")
    assert "Frode" in table.owner.open("feature", table.hero, own).text
    assert f"{own}/use/" not in table.owner.open("sheet", table.hero).text


def test_arcane_recovery_returns_slots_up_to_half_the_wizard_level_once(table):
    with_class(table, "Wizard", 5)
    table.set(slots_used={"1": 3, "2": 2})
    dialog = table.owner.open("feature", table.hero, feature_id(table, "Arcane Recovery")).text
    assert dialog.count('name="slots.') == 2
    assert "3 at most" in table.owner.refused("arcane-recovery", table.hero, **{"slots.2": 2})
    table.owner.do("arcane-recovery", table.hero, **{"slots.1": 1, "slots.2": 1})
    assert table.sheet().character.slots_used == {1: 2, 2: 1}
    assert "has 0 left" in table.owner.refused("arcane-recovery", table.hero, **{"slots.1": 1})
