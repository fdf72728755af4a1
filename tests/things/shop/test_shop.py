import pytest

from rules import coins
from sheets.table.demo.cast import thing
from tests.things.stores.helpers import carrier, load, preview


def purse(table, holder_id=None):
    return coins.purse(table.sheet(holder_id).things)


def pay_2_cp(table, send):
    return send("buy-item", table.friend, key="torch", count=2, to=table.pile)


def test_with_1_gp_paying_2_cp_leaves_9_sp_8_cp(table):
    table.give(table.friend, thing("gp"))
    pay_2_cp(table, table.other.do)
    assert purse(table, table.friend) == {"sp": 9, "cp": 8}


def test_with_1_cp_paying_2_cp_is_refused(table):
    table.give(table.friend, thing("cp"))
    assert "1 cp short" in pay_2_cp(table, table.other.refused)


def test_with_100_gp_the_change_overflows_the_purse_and_counts(table):
    table.give(table.friend, thing("gp", 100))
    assert load(table, table.friend) == 0
    pay_2_cp(table, table.other.do)
    assert purse(table, table.friend) == {"gp": 99, "sp": 9, "cp": 8}
    assert load(table, table.friend) == 16


def test_small_coins_are_spent_first(table):
    table.give(table.hero, thing("cp", 60), thing("sp", 5))
    table.owner.do("buy-item", table.hero, key="rope-hempen")
    assert purse(table) == {"gp": 30, "sp": 1}


def test_a_haggled_purchase_goes_onto_the_mule_and_is_previewed_first(table):
    mule = carrier(table)
    order = {"key": "rations", "count": 10, "price": "4", "to": mule}
    shown = preview(table.owner, "buy-item", table.hero, **order)
    assert "for 4 gp" in shown and "Mule: 2/26 slots" in shown and "then has 26 gp" in shown
    assert purse(table) == {"gp": 30}
    table.owner.do("buy-item", table.hero, **order)
    assert (purse(table), load(table, mule)) == ({"gp": 26}, 200)


def test_nobody_pays_from_another_players_purse(table):
    table.other.refused("buy-item", table.friend, key="torch", purse=table.hero)


def test_a_thing_without_a_list_price_needs_one_named_and_coins_are_no_ware(table):
    assert "no list price" in table.owner.refused("buy-item", table.hero, key="bag-of-holding")
    table.owner.do("buy-item", table.hero, key="bag-of-holding", price="0")
    table.owner.refused("buy-item", table.hero, key="pp", price="1")
    table.owner.refused("sell-item", table.hero, table.item("gp"), price="99")


@pytest.mark.parametrize(
    ("terms", "after"),
    [({}, {"gp": 37, "sp": 5}), ({"treasure": "on"}, {"gp": 45}), ({"price": "9"}, {"gp": 39})],
)
def test_a_sale_fetches_half_or_all_of_the_list_price_or_what_was_haggled(table, terms, after):
    table.owner.do("sell-item", table.hero, table.item("longsword"), **terms)
    assert (purse(table), table.things("longsword")) == (after, [])


def test_a_filled_bag_is_not_sold_with_its_contents(table):
    assert "Empty it" in table.owner.refused("sell-item", table.hero, table.item("backpack"))


def test_a_refill_costs_the_listed_shares_and_points_out_a_cheaper_new_stack(table):
    table.give(table.hero, thing("arrow", die="d4"))
    arrows = table.item("arrow")
    shown = table.owner.open("buy-refill-form", table.hero, arrows).text
    assert shown.count("A new stack is cheaper: 1\xa0gp") == 2
    table.owner.refused("buy-refill", table.hero, arrows, target="d20", price="1")
    table.owner.do("buy-refill", table.hero, arrows, target="d12")
    assert (table.things("arrow")[0].die, coins.worth(purse(table))) == ("d12", 3000 - 128)


def test_a_refill_without_a_listed_price_takes_the_one_the_gm_names(table):
    table.give(table.hero, thing("wand", die="0"))
    wand = table.item("wand")
    assert "no listed price" in table.owner.refused("buy-refill", table.hero, wand, target="d6")
    table.owner.do("buy-refill", table.hero, wand, target="d6", price="20")
    assert (table.things("wand")[0].die, purse(table)) == ("d6", {"gp": 10})


def test_armor_is_altered_one_size_for_a_quarter_of_its_price(table):
    table.give(table.hero, thing("chain-mail", worn=True))
    mail = table.item("chain-mail")
    table.owner.do("alter-armor", table.hero, mail, size="small")
    (altered,) = table.things("chain-mail")
    assert (altered.armor.size, altered.bulk, altered.worn) == ("small", 700, False)
    assert coins.worth(purse(table)) == 3000 - 1875
    assert "within one size" in table.owner.refused("alter-armor", table.hero, mail, size="tiny")


@pytest.mark.parametrize(
    ("typed", "first", "then"), [("mule", "Mule", "Amulet"), ("war", "Warhammer", "Warhorse")]
)
def test_an_animal_comes_first_once_it_is_named(table, typed, first, then):
    page = table.owner.open("shop", table.hero, q=typed).text
    assert page.index(first) < page.index(then)
