import pytest

from campaigns import access
from campaigns.access import Actor
from campaigns.models import Role
from rules.phrases import Phrase
from sheets.core.rolling import roll_expression


def test_a_free_roll_shows_its_arithmetic(table):
    table.owner.do("free-roll", holder=table.hero, roll="2d6-1d4+3", **{"die.free": [6, 2, 4]})
    assert table.said() == "Hilda rolls 2d6−1d4+3: 7 6 + 2 − 4 + 3 = 7"


def test_advantage_keeps_the_higher_d20(table):
    table.owner.do("free-roll", roll="d20+1d4", edge="advantage", **{"die.free": [3, 17, 2]})
    assert table.said().startswith("Olga rolls 1d20+1d4: 19")


def test_a_dies_own_button_rolls_at_once(table):
    (die,) = table.owner.do("free-roll", quick="d8").dice
    assert (die["sides"], die["real"]) == (8, False)
    assert table.said() == f"Olga rolls 1d8: {die['face']}"


@pytest.mark.parametrize(
    ("roll", "why"),
    [("101d6", "100 dice"), ("d1001", "d1000"), ("1+" * 101, "200 characters"), ("x", "2d6+1d4+3")],
)
def test_too_much_or_nonsense_is_refused_with_the_reason(table, roll, why):
    assert why in table.owner.refused("free-roll", roll=roll, dice="app")


def test_only_the_gm_makes_and_sees_a_hidden_roll(table):
    assert "Only the GM" in table.owner.refused("free-roll", quick="d20", secret="on")
    hidden = table.gm.do("free-roll", quick="d20", secret="on")
    public = table.gm.do("free-roll", quick="d20")
    seen = access.entries_for(Actor(table.id, Role.PLAYER, player_id=table.owner_link.player_id))
    assert (hidden in seen, public in seen) == (False, True)


def test_an_expression_subtracts_its_negative_dice(table):
    total, _told = table.write(lambda scene: roll_expression(scene, "x", Phrase("yes"), "9-2d1"))
    assert total == 7
