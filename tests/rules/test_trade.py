from dataclasses import replace

import pytest

from rules import inventory, supplies, trade
from rules.catalogue import make
from rules.phrases import Refusal
from rules.supplies import Stock
from rules.things import Thing


def test_gear_fetches_half_rounded_down_and_treasure_all_of_its_price():
    assert trade.sale_price(make("torch"), 3) == 1
    assert trade.sale_price(make("torch"), 3, treasure=True) == 3


def test_a_thing_without_a_price_has_no_list_price():
    with pytest.raises(Refusal, match=r"trade\.no_price"):
        trade.list_price(Thing("Idol"))


def test_neither_coins_nor_filled_bags_are_traded():
    trade.check_tradable(make("sack"))
    with pytest.raises(Refusal, match=r"trade\.coins"):
        trade.check_tradable(make("gp"))
    with pytest.raises(Refusal, match=r"trade\.not_empty"):
        trade.check_tradable(replace(make("sack"), contents=(make("torch"),)))


def test_only_a_die_is_refilled_and_only_upward():
    arrows = replace(make("arrow"), die="d6")
    trade.check_refill(arrows, "d10")
    assert trade.refill_cost(arrows, "d10") == 58
    for thing, target in ((arrows, "d4"), (arrows, "d20"), (make("torch"), "d6")):
        with pytest.raises(Refusal, match=r"trade\.no_refill"):
            trade.check_refill(thing, target)


def test_loot_is_ordered_by_value_per_bulk():
    deed, rock = Thing("Deed", cost_cp=5), Thing("Rock", bulk=100)
    things = [rock, make("cp", quantity=900), make("gp"), deed]
    assert inventory.best_value_first(things) == [deed, make("gp"), things[1], rock]


def test_supply_storage_is_shared_among_the_loose_stacks():
    things = [replace(make(key, quantity=70), id=key) for key in ("gp", "sp")]
    assert inventory.supply_bulks(things, free_storage=True) == {"gp": 0, "sp": 40}
    assert inventory.supply_bulks(things, free_storage=False) == {"gp": 70, "sp": 70}


def test_pouring_moves_that_many_drinks():
    assert supplies.pour(Stock((), 4), Stock((), 0), 3) == (Stock((), 1), Stock((), 3))
    with pytest.raises(Refusal, match=r"stack\.bad_quantity"):
        supplies.pour(Stock((), 4), Stock((), 0), supplies.MOST_POURED + 1)
