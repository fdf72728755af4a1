import pytest

from sheets.combat.spells.concentration import held_by
from tests.combat.spells.casters import concentrating, knows


@pytest.fixture(autouse=True)
def _on_web(table):
    concentrating(table)


def held(table):
    row = held_by(table.sheet())
    return row and (row.name, row.saves_owed)


def hurt(table, amount):
    return table.owner.do("damage", table.hero, amount=amount, type="fire")


def test_another_concentration_spell_ends_the_first_and_undo_brings_it_back(table):
    table.owner.do("cast-spell", table.hero, knows(table, "shield"))
    assert held(table) == ("Web", [])
    entry = table.owner.do("cast-spell", table.hero, knows(table, "light"))
    assert held(table) == ("Light", [])
    assert "no longer concentrates on Web" in table.said()
    table.owner.do("undo", revision=entry.revision)
    assert held(table) == ("Web", [])


def test_each_blow_owes_a_save_of_half_its_damage_and_at_least_10(table):
    hurt(table, 25)
    hurt(table, 3)
    assert "DC 12" in table.owner.open("sheet", table.hero).text
    table.owner.do("concentration-save", table.hero, **{"die.concentration": 7})
    assert held(table) == ("Web", [3])
    table.owner.do("concentration-save", table.hero, **{"die.concentration": 4})
    assert "DC 10" in table.said()
    assert held(table) is None


def test_damage_to_temporary_hp_owes_a_save_and_none_at_all_does_not(table):
    table.set(temp_hp=9, immunities=["cold"])
    table.owner.do("damage", table.hero, amount=8, type="cold")
    assert "No concentration save" in table.owner.refused("concentration-save", table.hero)
    hurt(table, 4)
    assert held(table) == ("Web", [4])


def test_falling_to_0_hp_ends_it_without_a_save_until_the_fall_is_undone(table):
    entry = hurt(table, 44)
    assert held(table) is None
    table.owner.do("undo", revision=entry.revision)
    assert held(table) == ("Web", [])


def test_being_stunned_ends_it(table):
    table.owner.do("switch-condition", table.hero, condition="stunned", on="true")
    assert held(table) is None


@pytest.mark.parametrize(("kind", "left"), [("short", ("Web", [])), ("long", None)])
def test_a_spell_of_an_hour_outlasts_only_a_short_rest(table, kind, left):
    table.owner.do("start-rest", table.hero, kind=kind)
    table.owner.do("finish-rest", table.hero)
    assert held(table) == left
