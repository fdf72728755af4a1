from dataclasses import replace
from functools import reduce

import pytest

from rules import stacks
from tests.rules.things import bag, counts, item, refused


def test_identical_things_merge_but_never_with_themselves():
    torches = item("torch", 3, id="1")
    assert stacks.merge_target(item("torch"), [item("candle"), torches]) is torches
    assert stacks.merge_target(torches, [torches]) is None


@pytest.mark.parametrize("change", [{"uses": 9}, {"notes": "Ada's"}, {"bulk": 20}, {"worn": True}])
def test_any_difference_keeps_stacks_apart(change):
    assert not stacks.may_merge(item("healers-kit"), item("healers-kit", **change))


@pytest.mark.parametrize(
    "thing", [item("arrow"), item("sack"), item("robes", worn=True), item("wand", attuned=True)]
)
def test_dice_containers_and_things_in_use_never_merge(thing):
    assert not stacks.may_merge(thing, replace(thing, id="2"))


def test_several_new_dice_or_bags_are_a_stack_each():
    assert counts(stacks.separate(item("arrow", 2))) == [("arrow", 1)] * 2
    assert counts(stacks.separate(item("sack", 2))) == [("sack", 1)] * 2
    assert counts(stacks.separate(item("torch", 2))) == [("torch", 2)]


@pytest.mark.parametrize("thing", [item("torch", 0), item("torch", 10**7), item("arrow", 101)])
def test_an_absurd_quantity_is_refused(thing):
    with refused("stack.bad_quantity"):
        stacks.separate(thing)


def test_one_die_cannot_stand_for_two_stacks():
    with refused("stack.one_die_each"):
        stacks.check_quantity(item("arrow", 2))


def test_a_split_leaves_the_id_and_the_worn_piece_behind():
    robes = item("robes", 3, worn=True, id="1")
    assert stacks.split(robes, 2) == (replace(robes, quantity=1), item("robes", 2))
    assert stacks.split(robes, 3) == (None, robes)
    for count in (0, 4):
        with refused("stack.not_that_many"):
            stacks.split(robes, count)


def test_using_a_kit_opens_only_one_of_a_stack():
    kit = item("healers-kit")
    assert stacks.spend_use(item("healers-kit", 2)) == (kit, replace(kit, uses=9))
    with refused("stack.no_uses"):
        stacks.spend_use(replace(kit, uses=0))


def test_replacing_touches_only_the_very_stack():
    torch = item("torch")
    things = (item("torch"), bag("sack", torch))
    assert stacks.replaced(things, torch) == (item("torch"), item("sack"))
    with refused("stack.gone"):
        stacks.replaced(things, item("torch"))


def test_adding_many_at_once_is_adding_them_one_by_one():
    there = (item("torch", 2, id="1"), item("sack", id="2"), item("torch", id="3"))
    more = [
        item("torch", 5),
        item("sack"),
        item("candle"),
        item("candle", 2),
        item("torch", notes="x"),
    ]
    things = stacks.all_added(there, more)
    assert things == reduce(stacks.added, more, there)
    assert [thing.quantity for thing in things] == [7, 1, 1, 1, 3, 1]
    with refused("stack.bad_quantity"):
        stacks.all_added(there, [item("torch", stacks.MOST_QUANTITY)])
