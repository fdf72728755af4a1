from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from rules import catalogue, inventory, packing, stacks
from rules.figures import Figure
from rules.packing import BEHIND, Bearer, propose
from rules.things import Thing, walk


def thing(key, count=1, **changes):
    return replace(catalogue.make(key, quantity=count), **changes)


def bearer(name, slots, *things, is_character=True, burden=0):
    used = inventory.carried(things, free_storage=is_character, burden=burden)
    limit = None if slots is None else Figure(slots)
    carrying = inventory.carrying(limit, used)
    return Bearer(name, packing.numbered(things, name), carrying, is_character)


PILE = bearer("pile", None, is_character=False)


def moves(*loaded, takers=(PILE,)):
    return [(m.thing.key, m.count, m.target) for m in propose(loaded, takers).moves]


def gone(slots, *things):
    return {key: count for key, count, _target in moves(bearer("a", slots, *things))}


def test_nothing_moves_for_one_who_is_fine_or_has_no_limit():
    assert moves(bearer("a", 3, thing("torch", 3)), PILE) == []


def test_spare_torches_go_first_then_camp_gear_and_no_more_than_must():
    kit = thing("crowbar"), thing("bedroll"), thing("torch", 5), thing("lute")
    assert gone(9, *kit) == {"torch": 2}
    assert gone(5, *kit) == {"torch": 4, "bedroll": 1}
    assert gone(3, *kit) == {"torch": 4, "bedroll": 1, "crowbar": 1}


def test_small_things_stay_when_a_large_one_has_to_go_anyway():
    assert gone(3, thing("candle", 5), thing("mess-kit"), thing("ram-portable")) == {
        "ram-portable": 1
    }


def test_what_is_worn_attuned_or_the_last_of_something_needed_never_goes():
    needed = [
        *(thing("shield", worn=True), thing("chain-mail"), thing("longbow"), thing("arrow")),
        *map(thing, ("torch", "tinderbox", "healers-kit", "spellbook", "orb", "lamp", "oil")),
        thing("potion-of-healing"),
        Thing("Stone", bulk=100, attuned=True),
    ]
    spare = [thing("arrow", die="d4"), thing("crossbow-bolt"), thing("dagger"), thing("shield")]
    loaded = bearer("a", 1, *spare, thing("leather-armor"), *needed)
    proposal = propose([loaded], [PILE])
    assert {move.thing.id for move in proposal.moves} == {f"a-{at}" for at in range(5)}
    assert proposal.over == {"a": sum(map(inventory.bulk_of, needed)) - 100}


def test_the_ration_box_and_the_purse_stay_full_and_small_coins_go_first():
    assert gone(0, thing("rations", 12)) == {"rations": 7}
    assert gone(1, thing("gp", 150), thing("cp", 100)) == {"cp": 50}
    assert gone(0, thing("cp", 100), thing("gp", 150)) == {"cp": 100, "gp": 50}


def test_coins_that_weigh_nothing_in_the_purse_are_left_alone():
    chest = thing("bag-of-holding", attuned=True, contents=(thing("pp", 100),))
    assert gone(0, thing("gp", 20), chest) == {}


def test_a_backpack_is_emptied_but_a_chest_goes_whole_unless_something_in_it_is_needed():
    assert gone(1, thing("backpack", contents=(thing("torch", 4),))) == {"torch": 3}
    assert gone(1, thing("chest", contents=(thing("soap"),))) == {"chest": 1}
    assert gone(1, thing("chest", contents=(thing("spellbook"),))) == {}


def test_an_unknown_thing_stays_longer_than_common_gear():
    assert gone(2, Thing("Idol", bulk=200), thing("crowbar")) == {"crowbar": 1}


def test_an_animal_needs_nothing_and_a_body_on_it_counts():
    mule = bearer("mule", 20, thing("torch"), is_character=False, burden=2000)
    assert moves(mule) == [("torch", 1, "pile")]


def test_the_own_magical_bag_comes_first_then_each_taker_with_room():
    kit = thing("bag-of-holding"), thing("torch", 8), thing("tent-two-person"), thing("barrel")
    mule = bearer("mule", 10, is_character=False)
    assert sorted(moves(bearer("a", 2, *kit), takers=(mule, PILE))) == [
        ("barrel", 1, "mule"),
        ("tent-two-person", 1, "a-0"),
        ("torch", 7, "pile"),
    ]


def test_without_a_pile_stacks_are_shared_out_and_the_rest_stays_behind():
    one, two = bearer("a", 1, thing("torch", 6)), bearer("b", 1, thing("torch", 4))
    party = one, two, bearer("c", 3), bearer("d", 4)
    assert sorted(moves(*party, takers=party), key=str) == [
        ("torch", 1, BEHIND),
        ("torch", 2, "d"),
        ("torch", 2, "d"),
        ("torch", 3, "c"),
    ]


_KEYS = [each.key for each in catalogue.entries() if not each.parts and not each.thing.capacity]
_THINGS = st.lists(st.builds(thing, st.sampled_from(_KEYS), st.integers(1, 12)), max_size=12)


@given(_THINGS, _THINGS, st.integers(5, 25))
def test_a_proposal_ends_under_the_limit_or_says_by_how_much_it_does_not(loose, stowed, slots):
    loaded = bearer("a", slots, *loose, thing("backpack", contents=tuple(stowed)))
    proposal, things = propose([loaded], [PILE]), loaded.things
    for move in proposal.moves:
        stack = next(each for each in walk(things) if each.id == move.thing.id)
        things = stacks.replaced(things, stack, stacks.split(stack, move.count)[0])
    used = inventory.carried(things, free_storage=True).value
    assert max(0, used - slots * 100) == proposal.over.get("a", 0)
