from dataclasses import replace
from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from rules import packing
from rules.catalogue import make
from rules.figures import Figure
from rules.inventory import SLOT, carried, carrying
from rules.packing import BEHIND, Bearer
from rules.spreading import spread
from rules.things import Thing


def bearer(name, slots, *things, is_character=True):
    things = packing.numbered(things, name)
    used = carried(things, free_storage=is_character)
    return Bearer(name, things, carrying(Figure(slots), used), is_character)


def rock(slots):
    return Thing(f"Rock of {slots}", bulk=slots * SLOT)


def told(moves):
    return [(move.source, move.thing.name, move.count, move.target) for move in moves]


def test_one_move_takes_no_more_than_it_must_of_what_is_least_needed_to_the_first_with_room():
    ada = bearer("ada", 10, make("torch", quantity=6), rock(6))
    takers = [bearer("full", 3, rock(3)), bearer("mule", 9), bearer("bo", 20)]
    assert told(spread([ada], takers).moves) == [("ada", "Torch", 2, "mule")]


def test_one_heavy_thing_goes_before_two_light_ones():
    ada = bearer("ada", 6, make("torch", quantity=3), make("bedroll"), rock(5))
    assert told(spread([ada], [bearer("mule", 9)]).moves) == [("ada", "Rock of 5", 1, "mule")]


def test_nobody_is_encumbered_in_anothers_place_and_the_rest_stays_behind():
    ada, bo = bearer("ada", 2, rock(1), rock(4)), bearer("bo", 2, rock(2), rock(1))
    result = spread([ada, bo], [ada, bo, bearer("cy", 1)])
    assert told(result.moves) == [("ada", "Rock of 1", 1, "cy")]
    assert {move.target for move in result.behind} == {BEHIND}
    assert [(m.source, m.thing.name) for m in result.behind] == [
        ("bo", "Rock of 2"),
        ("ada", "Rock of 4"),
    ]
    assert not result.stuck


def test_what_is_worn_stays_though_it_encumbers():
    ada = bearer("ada", 5, replace(make("plate-armor"), worn=True))
    result = spread([ada], [bearer("mule", 30)])
    assert (result.moves, result.behind, result.stuck) == ((), (), ("ada",))


def test_a_proposal_is_bounded():
    ada = bearer(
        "ada", 1, *(Thing(f"Pebble {n}", bulk=SLOT) for n in range(packing.MOST_MOVES + 9))
    )
    assert len(spread([ada], [bearer("cart", 500)]).moves) == packing.MOST_MOVES


@given(st.lists(st.integers(1, 9), min_size=1, max_size=7), st.integers(1, 20))
def test_with_room_enough_no_proposal_has_fewer_moves(bulks, slots):
    moves = spread([bearer("ada", slots, *map(rock, bulks))], [bearer("cart", 99)]).moves
    enough = (
        count
        for count in range(len(bulks) + 1)
        if any(sum(bulks) - sum(some) <= slots for some in combinations(bulks, count))
    )
    assert len(moves) == next(enough)
    assert sum(bulks) * SLOT - sum(move.piece_bulk for move in moves) <= slots * SLOT
