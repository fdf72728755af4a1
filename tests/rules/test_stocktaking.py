from dataclasses import replace

import pytest

from rules import catalogue
from rules.catalogue import make
from rules.effects.reading import effects_from
from rules.packing import numbered
from rules.stocktaking import WATER, Order, Sort, is_of, lots_of, ordered, stacks_of, water_of
from rules.supplies import Stock
from rules.things import Thing

GLOW = effects_from([{"changes": [{"targets": "bright_light", "mode": "set", "value": "10"}]}])
GLIMMER = effects_from([{"changes": [{"targets": "dim_light", "mode": "set", "value": "5"}]}])
GEM = next(e.thing for e in catalogue.entries() if e.category == catalogue.Category.VALUABLE)


@pytest.mark.parametrize(
    ("thing", "sorts"),
    [
        (make("torch"), {Sort.LIGHT}),
        (make("candle"), {Sort.LIGHT}),
        (make("oil"), {Sort.LIGHT}),
        (Thing("Moonstone", magical=True, effects=GLOW), {Sort.LIGHT, Sort.MAGIC}),
        (Thing("Sun Blade"), {Sort.LIGHT}),
        (Thing("Glow-worm", effects=GLIMMER), {Sort.LIGHT}),
        (make("healers-kit"), {Sort.HEALING}),
        (make("rations"), {Sort.FOOD}),
        (make("gp"), {Sort.VALUABLES}),
        (GEM, {Sort.VALUABLES}),
        (Thing("Idol", bulk=200, cost_cp=25_000), {Sort.VALUABLES}),
        (Thing("Salt", bulk=300, cost_cp=150), set()),
        (make("spyglass"), set()),
    ],
)
def test_a_thing_is_of_its_sorts(thing, sorts):
    assert {sort for sort in Sort if is_of(thing, sort)} == sorts


def lots(order=Order.NAME):
    bag = Thing("Bag", magical=True, bulk=100, capacity=900, contents=(make("torch", quantity=5),))
    own = (
        make("torch", quantity=3),
        make("gp", quantity=90),
        make("sp", quantity=40),
    )
    stacks = [
        *stacks_of("ada", numbered((*own, bag, Thing("Ring", cost_cp=500))), free_storage=True),
        *stacks_of("cave", (make("torch", quantity=6), make("spyglass")), free_storage=False),
    ]
    return ordered(lots_of(stacks, {"ada": True, "cave": False}), order)


def test_a_lot_sums_what_is_at_hand_and_all_coins_are_one():
    torches, coins, *_others, spyglass = lots()
    assert (torches.amount, torches.bulk, torches.worth, len(torches.stacks)) == (8, 300, 8, 3)
    assert (coins.is_money, coins.amount, coins.bulk) == (True, 9400, 30)
    assert (spyglass.amount, spyglass.worth, spyglass.worth_per_slot) == (0, None, 100_000)


def test_lots_go_by_bulk_or_by_worth_for_their_bulk():
    def names(order):
        return [lot.stacks[0].thing.name for lot in lots(order)]

    gold = make("gp").name
    assert names(Order.BULK)[:3] == ["Torch", "Bag", gold]
    assert names(Order.WORTH) == ["Ring", "Spyglass", gold, "Torch", "Bag"]


def test_a_bag_that_takes_no_room_is_no_treasure():
    stacks = stacks_of("ada", (make("backpack"), make("torch")), free_storage=True)
    by_worth = ordered(lots_of(stacks, {"ada": True}), Order.WORTH)
    assert [lot.stacks[0].thing.key for lot in by_worth] == ["torch", "backpack"]


def test_what_is_worn_leads_and_contents_follow_their_container():
    pack = replace(make("backpack"), contents=(make("torch"),))
    things = (pack, make("dagger"), replace(make("longsword"), worn=True))
    stacks = stacks_of("ada", things, free_storage=True)
    assert [(each.thing.key, each.depth) for each in stacks] == [
        ("longsword", 0),
        ("dagger", 0),
        ("backpack", 0),
        ("torch", 1),
    ]


def test_all_drinks_are_one_stack_of_water_that_weighs_nothing():
    (water,) = water_of(Stock((replace(make("waterskin"), uses=2),), 3, "hilda"))
    assert (water.identity, water.amount, water.bulk) == (WATER, 5, 0)
    assert water_of(Stock((make("torch"),), None, "mule")) == []
