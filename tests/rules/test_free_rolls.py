import pytest

from rules import free_rolls
from rules.dice import parse
from rules.rolls import Edge
from tests.rules.heroes import refused


@pytest.mark.parametrize(
    ("edge", "faces", "total"),
    [
        (Edge.NORMAL, (4, 3), 9),
        (Edge.ADVANTAGE, (4, 17, 3), 22),
        (Edge.DISADVANTAGE, (4, 17, 3), 9),
    ],
)
def test_an_edge_doubles_only_the_first_d20(edge, faces, total):
    roll = parse("d20+d4+2")
    assert free_rolls.sides_to_roll(roll, edge) == (*[20] * (len(faces) - 1), 4)
    assert free_rolls.result(roll, edge, faces)[0] == total


def test_an_edge_needs_a_d20():
    with refused("roll.needs_a_d20"):
        free_rolls.sides_to_roll(parse("2d6"), Edge.ADVANTAGE)


def test_summed_dice_are_added_to_the_modifier():
    total, told = parse("3d6+2").added_up([11])
    assert (total, told.values["sum"]) == (13, "11 + 2")
