"""One-off changes to damage, its arithmetic, and rolls that a player has summed."""

import pytest

from rules import criticals, damage, dice, free_rolls
from rules.damage import ANY_WEAPON, PHYSICAL, Twist
from rules.rolls import Edge
from tests.rules.heroes import hero, refused, wearing


def steps(derived, amount, twist):
    taken = damage.damage_taken(derived, amount, ANY_WEAPON, twist=twist)
    return ["{before} {step} = {after}".format(**step.values) for step in damage.arithmetic(taken)]


def test_half_comes_before_armor_resistance_and_vulnerability():
    knight = hero(
        things=(wearing("heavy"),),
        armor_training=frozenset({"heavy"}),
        resistances=frozenset(PHYSICAL),
        vulnerabilities=frozenset(PHYSICAL),
    )
    assert steps(knight, 19, Twist.HALF) == ["19 ÷ 2 = 9", "9 − 2 = 7", "7 ÷ 2 = 3", "3 × 2 = 6"]
    assert steps(knight, 19, Twist.IMMUNE) == ["19 × 0 = 0"]
    assert steps(hero(), 19, Twist.NONE) == []


@pytest.mark.parametrize(
    ("facts", "types"),
    [
        ({}, []),
        ({"resistances": frozenset({*PHYSICAL, "cold"})}, ["cold"]),
        ({"vulnerabilities": frozenset({"bludgeoning"})}, ["bludgeoning"]),
        ({"conditions": frozenset({"petrified"})}, ["poison"]),
    ],
)
def test_a_type_matters_only_where_it_changes_the_damage(facts, types):
    assert damage.types_that_matter(hero(**facts)) == types


def test_a_defenders_critical_faces_are_the_attackers_upside_down():
    assert criticals.critical_faces(19) == [19, 20]
    assert criticals.critical_faces(19, defending=True) == [1, 2]


def test_summed_faces_get_the_modifier_once():
    total, told = dice.parse("2d6-1").added_up([7])
    assert (total, told.values["sum"]) == (6, "7 − 1")
    assert dice.parse("2d6").added_up([3, 4])[0] == 7


def test_a_rolled_amount_is_never_negative_or_too_large():
    assert [dice.as_amount(total) for total in (-3, 12, 50_000)] == [0, 12, 9999]


@pytest.mark.parametrize(
    ("edge", "faces", "total"),
    [(Edge.NORMAL, [5, 2], 8), (Edge.ADVANTAGE, [5, 9, 2], 12), (Edge.DISADVANTAGE, [9, 5, 2], 8)],
)
def test_an_edge_on_a_free_roll_doubles_its_first_d20(edge, faces, total):
    roll = dice.parse("d20+d4+1")
    assert len(free_rolls.sides_to_roll(roll, edge)) == len(faces)
    assert free_rolls.result(roll, edge, faces)[0] == total


def test_an_edge_needs_a_d20():
    with refused("roll.needs_a_d20"):
        free_rolls.sides_to_roll(dice.parse("2d6"), Edge.ADVANTAGE)
