from dataclasses import replace

import pytest

from rules import catalogue
from rules.derive import derive, equipment, with_cargo
from rules.things import Boon, Thing
from tests.rules.heroes import hero, levels, rocks, wearing
from tests.rules.test_shapes import shaped


def holds_for(before, **facts):
    after = replace(before.character, **facts)
    return with_cargo(before, after) == derive(after, before.house_rules)


def test_whatever_is_not_equipment_changes_only_the_load():
    things = [replace(each.thing, attuned=True) for each in catalogue.entries()]
    things += [Thing("Ring of Protection"), Thing("Charm", boons=(Boon("ac", 1),))]
    cargo = [replace(thing, bulk=1) for thing in things if not equipment((thing,))]
    monk = hero(classes=levels(monk=5), things=(wearing("shield", 2),))
    assert len(cargo) > 200
    assert holds_for(monk, things=(*monk.character.things, *cargo))


@pytest.mark.parametrize("slots", [0, 3, 19, 40])
@pytest.mark.parametrize("before", [hero(), hero(things=rocks(19)), shaped("wolf")])
def test_new_cargo_gives_the_figures_that_deriving_afresh_does(before, slots):
    assert holds_for(before, things=rocks(slots), burden=100)


def test_the_same_character_needs_no_new_figures():
    derived = hero()
    assert with_cargo(derived, derived.character) is derived
