import pytest

from rules import blows, dice
from tests.rules.heroes import hero


@pytest.mark.parametrize(("text", "mean"), [("1d8+3", 7), ("2d6", 7), ("5", 5), ("1d4-9", 0)])
def test_the_average_is_rounded_down_and_never_negative(text, mean):
    assert blows.average(dice.parse(text)) == mean


def test_half_damage_is_rounded_down_for_each_part():
    assert blows.halved([(7, "fire"), (1, "cold")]) == [(3, "fire"), (0, "cold")]


def test_parts_of_one_type_are_added_before_resistance():
    parts = [(3, "fire"), (5, "slashing"), (3, "fire")]
    left = blows.taken(hero(resistances=frozenset({"fire"})), parts, weapon=True)
    assert {kind: figure.value for kind, figure in left.items()} == {"fire": 3, "slashing": 5}
