import pytest

from rules import blows, dice
from rules.bestiary import harming
from rules.bestiary.model import Details
from rules.effects.applying import Effects
from rules.effects.gathering import of_running
from tests.rules.heroes import hero, levels


def total(derived, parts, **how):
    return sum(each.value for each in blows.taken(derived, parts, weapon=False, **how).values())


@pytest.mark.parametrize(("text", "mean"), [("1d8+3", 7), ("2d6", 7), ("5", 5), ("1d4-9", 0)])
def test_the_average_is_rounded_down_and_never_negative(text, mean):
    assert blows.average(dice.parse(text)) == mean


def test_half_damage_is_rounded_down_once_for_the_whole():
    assert blows.halved([(7, "fire"), (1, "cold")]) == [(4, "fire"), (0, "cold")]
    assert blows.halved([(7, "fire"), (2, "cold")]) == [(3, "fire"), (1, "cold")]


@pytest.mark.parametrize("immune", ["fire", "radiant"])
def test_no_half_point_gets_past_an_immunity(immune):
    parts, derived = [(13, "fire"), (13, "radiant")], hero(immunities=frozenset({immune}))
    assert total(derived, blows.halved(parts, blows.hurts(derived))) == 6
    monster = Effects.of(of_running([harming.innate(Details(immunities=(immune,)))]))
    half = blows.halved(parts, harming.hurts(monster, frozenset()))
    assert sum(harming.taken(monster, harming.Blow(tuple(half))).values()) == 6


@pytest.mark.parametrize(("fire", "left"), [(1, 10), (2, 10), (3, 11)])
def test_uncanny_dodge_and_evasion_halve_the_whole_blow(fire, left):
    rogue, bite = hero(classes=levels(rogue=7)), [(19, "piercing"), (fire, "fire")]
    assert total(rogue.choosing({"feature:uncanny-dodge": 0}), bite) == left
    assert total(rogue, bite, evaded=True) == left


def test_a_resistance_is_still_rounded_down_for_its_own_type():
    rogue = hero(classes=levels(rogue=7), resistances=frozenset({"fire", "cold"}))
    assert total(rogue, [(7, "fire"), (7, "cold")]) == 6
    assert total(rogue, [(7, "fire"), (7, "cold")], evaded=True) == 3


def test_parts_of_one_type_are_added_before_resistance():
    parts = [(3, "fire"), (5, "slashing"), (3, "fire")]
    left = blows.taken(hero(resistances=frozenset({"fire"})), parts, weapon=True)
    assert {kind: figure.value for kind, figure in left.items()} == {"fire": 3, "slashing": 5}
