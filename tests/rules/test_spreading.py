from dataclasses import replace
from itertools import combinations, product

from hypothesis import given, settings
from hypothesis import strategies as st

from rules import packing, spreading, stacks
from rules.catalogue import make
from rules.figures import Figure
from rules.inventory import SLOT, carried, carrying
from rules.packing import BEHIND, Bearer
from rules.spreading import spread
from rules.things import Thing, walk


def bearer(name, slots, *things, is_character=True):
    things = packing.numbered(things, name)
    used = carried(things, free_storage=is_character)
    return Bearer(name, things, carrying(Figure(slots), used), is_character)


def rock(slots):
    return Thing(f"Rock of {slots}", bulk=slots * SLOT)


def bag(key, *contents):
    return replace(make(key), contents=contents)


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
    assert told(result.moves) == [("bo", "Rock of 1", 1, "cy")]
    assert told(result.behind) == [("ada", "Rock of 4", 1, BEHIND)]
    assert not result.stuck


def test_the_only_room_for_a_large_thing_is_kept_for_it():
    ada, bo = bearer("ada", 5, rock(11)), bearer("bo", 1, rock(4), rock(4))
    result = spread([ada, bo], [ada, bo, bearer("cy", 14), bearer("di", 4)])
    assert {(move.thing.name, move.target) for move in result.moves} == {
        ("Rock of 11", "cy"),
        ("Rock of 4", "ada"),
        ("Rock of 4", "di"),
    }
    assert not result.behind


def test_someone_with_room_makes_way_for_a_large_thing_only_if_their_things_may_move():
    ada, bo = bearer("ada", 3, rock(5)), bearer("bo", 5, rock(2))
    assert told(spread([ada, bo], [ada, bo]).moves) == [
        ("ada", "Rock of 5", 1, "bo"),
        ("bo", "Rock of 2", 1, "ada"),
    ]
    assert told(spread([ada], [ada, bo]).behind) == [("ada", "Rock of 5", 1, BEHIND)]


def test_a_filled_bag_goes_whole_where_that_saves_a_move():
    pack = bag("backpack", rock(3), rock(2), rock(1))
    mule = [bearer("mule", 9, is_character=False)]
    assert told(spread([bearer("ada", 1, pack)], mule).moves) == [("ada", "Backpack", 1, "mule")]
    assert told(spread([bearer("ada", 4, pack)], mule).moves) == [("ada", "Rock of 3", 1, "mule")]


def test_ones_own_magical_bag_and_anothers_empty_purse_are_room():
    sack = Thing("Bottomless sack", bulk=SLOT, capacity=9 * SLOT, magical=True)
    ada = bearer("ada", 2, sack, rock(4))
    assert told(spread([ada], [bearer("cy", 9)]).moves) == [("ada", "Rock of 4", 1, "ada-0")]
    rich, full = bearer("rich", 0, make("gp", quantity=180)), bearer("full", 2, rock(2))
    assert [(move.count, move.target) for move in spread([rich], [full]).moves] == [(80, "full")]


def test_copper_stays_behind_before_gear_does():
    ada = bearer("ada", 5, make("bedroll"), make("crowbar"), make("cp", quantity=1600))
    assert [(move.thing.key, move.count) for move in spread([ada], []).behind] == [("cp", 1400)]


def test_the_room_goes_to_ones_armor_before_anothers_copper():
    rich = bearer("rich", 1, make("cp", quantity=1700))
    mail = make("chain-mail")
    ada = bearer("ada", 12, replace(mail, worn=True), mail)
    result = spread([rich, ada], [bearer("mule", 14, is_character=False)])
    assert {(m.thing.key, m.count) for m in result.moves} == {("chain-mail", 1), ("cp", 500)}
    assert [(move.thing.key, move.count) for move in result.behind] == [("cp", 1000)]


def test_a_magical_bag_that_is_too_much_by_itself_stays_behind():
    chest = Thing("Enchanted chest", bulk=3 * SLOT, capacity=SLOT, magical=True)
    assert told(spread([bearer("ada", 1, chest)], []).behind) == [("ada", chest.name, 1, BEHIND)]


def test_where_the_search_gives_up_each_move_sheds_as_much_as_it_can(monkeypatch):
    monkeypatch.setattr(spreading, "MOST_TRIES", 0)
    ada = bearer("ada", 1, rock(1), rock(4), rock(9))
    result = spread([ada], [bearer("mule", 4)])
    assert told(result.moves) == [("ada", "Rock of 4", 1, "mule")]
    assert told(result.behind) == [("ada", "Rock of 9", 1, BEHIND)]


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


ROCKS = st.lists(st.integers(1, 9), max_size=2)


@settings(max_examples=150)
@given(st.lists(st.tuples(st.integers(1, 12), ROCKS), min_size=3, max_size=3))
def test_of_all_ways_to_share_out_the_load_none_has_fewer_moves(people):
    party = [bearer(str(at), slots, *map(rock, own)) for at, (slots, own) in enumerate(people)]
    rocks = [(at, each) for at, (_slots, own) in enumerate(people) for each in own]
    ways = [
        sum(new != old for new, (old, _bulk) in zip(way, rocks, strict=True))
        for way in product(range(3), repeat=len(rocks))
        if all(
            sum(bulk for new, (_old, bulk) in zip(way, rocks, strict=True) if new == at) <= slots
            for at, (slots, _own) in enumerate(people)
        )
    ]
    result = spread(party, party)
    assert (None if result.behind else len(result.moves)) == min(ways, default=None)


GEAR = st.one_of(
    st.builds(rock, st.integers(1, 5)),
    st.builds(make, st.sampled_from(["torch", "rations", "candle"]), quantity=st.integers(1, 9)),
    st.builds(make, st.sampled_from(["gp", "cp"]), quantity=st.integers(1, 300)),
)
PACKS = st.recursive(
    GEAR, lambda inner: st.lists(inner, max_size=3).map(lambda some: bag("sack", *some))
)


def loads_after(party, moves):
    held = {each.id: each.things for each in party} | {BEHIND: ()}
    for move in moves:
        stack = next(each for each in walk(held[move.source]) if each.id == move.thing.id)
        rest, taken = stacks.split(stack, move.count)
        held[move.source] = stacks.replaced(held[move.source], stack, rest)
        held[move.target] += (taken,)
    return {each.id: carried(held[each.id], free_storage=True).value for each in party}


@given(st.lists(st.tuples(st.integers(1, 20), st.lists(PACKS, max_size=3)), max_size=3))
def test_the_moves_encumber_nobody_and_with_the_rest_left_behind_free_all_who_can_be(people):
    party = [bearer(str(at), slots, *own) for at, (slots, own) in enumerate(people)]
    result = spread(party, party)
    moved = loads_after(party, result.moves)
    left = loads_after(party, (*result.moves, *result.behind, *result.last))
    for each in party:
        limit = each.carrying.limit.value * SLOT
        assert moved[each.id] <= max(limit, each.carrying.used.value)
        assert (left[each.id] > limit) == (each.id in result.stuck)
        assert all(move.piece_bulk > limit - left[each.id] for move in result.behind)


def test_nothing_stays_behind_that_fits_where_the_rest_has_made_room():
    ada = bearer("ada", 4, rock(3), rock(3))
    bo = bearer("bo", 3, replace(rock(3), worn=True), make("candle", quantity=8))
    result = spread([ada, bo], [ada, bo])
    assert not result.moves
    assert told(result.last) == [("bo", "Candle", 5, "ada")]
    assert sorted(told(result.behind)) == [
        ("ada", "Rock of 3", 1, BEHIND),
        ("bo", "Candle", 3, BEHIND),
    ]
