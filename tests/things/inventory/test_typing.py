"""What people type, from the search to the sheet."""

import html
import json
import re
from dataclasses import replace

import pytest

from rules import coins
from rules.dice import parse
from rules.sizes import Size
from sheets.models import Holder, Item
from sheets.table.demo.cast import thing
from tests.combat.encounters.fights import newest_call
from tests.things.stores.helpers import load


def first_offer(table, route, typed):
    page = table.other.open(route, table.friend, q=typed).text
    return json.loads(html.unescape(re.search(r"hx-vals='([^']*)'", page)[1]))


def add(table, typed):
    table.other.do("add-item", table.friend, **first_offer(table, "search-items", typed))


@pytest.mark.parametrize(
    ("typed", "dice"),
    [("20 Pfeile", ["d12"]), ("25 arrows", ["d12", "d6"]), ("2x Pfeile", ["d12", "d12"])],
)
def test_arrows_are_counted_by_the_piece(table, typed, dice):
    add(table, typed)
    assert [each.die for each in table.things("arrow", table.friend)] == dice
    assert load(table, table.friend) == 100 * len(dice)


def test_the_shop_sells_as_many_full_stacks_as_the_pieces_need(table):
    assert "key=arrow&amp;count=1" in table.other.open("shop", table.friend, q="20 Pfeile").text
    assert "key=arrow&amp;count=2" in table.other.open("shop", table.friend, q="21 Pfeile").text


def test_a_grosser_schild_is_a_large_shield(table):
    add(table, "grosser Schild")
    assert table.things("shield", table.friend)[0].armor.size == Size.LARGE


def test_the_shop_finds_a_mule_and_charges_for_it(table):
    offer = first_offer(table, "shop", "Maultier")
    assert "short" in table.other.refused("create-store", **offer)
    table.give(table.friend, thing("gp", 10))
    table.other.do("create-store", **offer)
    assert coins.purse(table.sheet(table.friend).things) == {"gp": 2}
    assert Holder.objects.filter(name="Mule").count() == 1


def test_a_bag_of_caltrops_costs_1_gp(table):
    table.give(table.friend, thing("gp", 3))
    table.other.do("buy-item", table.friend, key="caltrops")
    assert coins.purse(table.sheet(table.friend).things) == {"gp": 2}


@pytest.mark.parametrize("typed", ["1,200", "1'200", "1.200", "1 200"])
def test_coin_fields_take_marked_thousands(table, typed):
    table.gm.do("receive-coins", table.pile, gp=typed)
    assert coins.purse(table.party().pile.things) == {"gp": 1200}


@pytest.mark.parametrize("typed", ["1,20", "1,2000", "0,200", "1,200.000"])
def test_a_fraction_is_no_number_of_coins(table, typed):
    assert "whole number" in table.gm.refused("receive-coins", table.pile, gp=typed)


def test_dice_may_be_typed_with_a_w(table):
    table.gm.do("call-defense", only=table.hero, bonus=5, damage="2W6", type="slashing")
    assert str(parse(newest_call(table).damage[0][0])) == "2d6"


def test_a_thing_stored_under_a_former_name_shows_the_new_one_and_still_stacks(table):
    table.give(table.friend, replace(thing("spyglass"), name_de="Fernrohr"))
    assert Item.objects.get(key="spyglass").name_de == "Fernrohr"
    assert table.things("spyglass", table.friend)[0].name_de == "Fernglas"
    add(table, "Fernrohr")
    assert [each.quantity for each in table.things("spyglass", table.friend)] == [2]
