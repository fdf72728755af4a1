import pytest

from rules import resource_dice
from rules.resource_dice import Refill
from tests.rules.things import bag, item, refused


@pytest.mark.parametrize(
    ("pieces", "dice"),
    [(0, ""), (1, "1"), (4, "d4"), (5, "d6"), (13, "d8"), (19, "d10"), (49, "d12 d12 d8")],
)
def test_loose_ammunition_becomes_the_largest_dice_it_reaches(pieces, dice):
    assert resource_dice.dice_for(pieces) == dice.split()


def test_impossible_dice_faces_and_counts_are_refused():
    with refused("resource.unknown_die"):
        resource_dice.use("d7", 1)
    with refused("resource.empty"):
        resource_dice.use("0")
    for face in (None, 0, 7):
        with refused("resource.bad_face"):
            resource_dice.use("d6", face)
    for pieces in (-1, 10**9):
        with refused("resource.bad_count"):
            resource_dice.dice_for(pieces)


def test_the_smallest_stack_that_is_not_empty_is_used_first():
    low = item("arrow", die="d4")
    things = [item("arrow"), item("arrow", die="0"), item("dart", die="1"), bag("quiver", low)]
    assert resource_dice.smallest_stack(things, "arrow") is low
    assert resource_dice.smallest_stack(things, "crossbow-bolt") is None


def test_ammunition_stops_at_a_d12_and_charges_at_a_d20():
    assert resource_dice.refill_targets(item("arrow", die="d8")) == ("d10", "d12")
    assert resource_dice.refill_targets(item("wand", die="d10")) == ("d12", "d20")
    resource_dice.check_die(item("wand", die="d20"))
    with refused("resource.past_full_stack"):
        resource_dice.check_die(item("arrow", die="d20"))


def test_a_refill_says_when_a_new_stack_is_cheaper():
    assert resource_dice.refill_price("d4", "d12", 100) == Refill(128, new_stack_is_cheaper=True)
    assert resource_dice.refill_price("d6", "d12", 100) == Refill(78, new_stack_is_cheaper=False)
    with refused("resource.no_listed_price"):
        resource_dice.refill_price("0", "d4", 100)
