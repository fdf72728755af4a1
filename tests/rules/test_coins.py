import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules import coins
from rules.inventory import carried
from rules.phrases import Phrase
from tests.rules.things import bag, counts, item, refused


def test_a_gold_piece_paying_two_copper_leaves_nine_silver_and_eight_copper():
    assert coins.purse(coins.pay((item("gp"),), 2)) == {"sp": 9, "cp": 8}


def test_each_coin_is_counted_in_its_own_words_and_other_things_by_their_name():
    assert len({item(key).counted.code for key in coins.COPPER}) == len(coins.COPPER)
    assert item("gp").counted == Phrase("coins.gold", count=1)
    assert item("torch").counted == item("torch").label


def test_paying_more_than_one_has_is_refused():
    with refused("coins.short", "costs 2 cp, and you are 1 cp short"):
        coins.pay((item("cp"),), 2)


def test_change_can_overflow_the_purse():
    assert carried(coins.pay((item("gp", 100),), 2), free_storage=True).value == 16


def test_small_coins_go_first_and_change_is_never_electrum_or_platinum():
    assert coins.payment({"gp": 5, "sp": 20, "cp": 30}, 150).given == {"sp": 12, "cp": 30}
    assert coins.payment({"pp": 1}, 50).change == {"gp": 9, "sp": 5}


def test_stowed_coins_pay_only_when_the_purse_falls_short():
    things = (bag("pouch", item("cp", 50), item("gp", 2)), item("gp"))
    assert coins.pay(things, 100) == things[:1]
    assert counts(coins.pay(things, 250)[0].contents) == [("gp", 1)]
    assert coins.unstowed(things, coins.pay(things, 100)) == {}
    assert coins.unstowed(things, coins.pay(things, 250)) == {"gp": 1, "cp": 50}


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.dictionaries(st.sampled_from(list(coins.COPPER)), st.integers(0, 60)), st.data())
def test_paying_costs_exactly_the_price(held, data):
    things = (bag("sack", *coins.receive((), held)), *coins.receive((), held))
    price = data.draw(st.integers(0, 2 * coins.worth(held)))
    assert coins.worth(coins.all_coins(coins.pay(things, price))) == 2 * coins.worth(held) - price


def test_received_coins_join_their_stack():
    assert coins.receive((item("gp", id="1"),), {"gp": 2, "sp": 0}) == (item("gp", 3, id="1"),)


def test_impossible_amounts_are_refused():
    with refused("coins.negative"):
        coins.pay((), -1)
    with refused("stack.not_that_many"):
        coins.remove((item("gp"),), {"gp": 2})
    for bad in ({"gp": -1}, {"gp": 10**7}, {"torch": 1}):
        with refused("coins.bad_count"):
            coins.receive((), bad)


def test_an_even_split_keeps_the_remainder_of_each_coin():
    shares = coins.split_evenly({"gp": 11, "sp": 2, "cp": 9}, 3)
    assert (shares.each, shares.remainder) == ({"gp": 3, "cp": 3}, {"gp": 2, "sp": 2})
    with refused("coins.nobody"):
        coins.split_evenly({"gp": 1}, 0)


@pytest.mark.parametrize(
    ("text", "copper"),
    [
        ("0", 0),
        ("12", 1200),
        ("2,5", 250),
        ("2.05 gp", 205),
        ("3 Gold, 5 Silber", 350),
        ("1pp2ep3cp", 1103),
        ("1'900 cp", 1900),
        ("1,900", 190_000),
    ],
)
def test_amounts_are_read_in_both_languages(text, copper):
    assert coins.parse_money(text) == copper


def test_typed_coins_keep_their_kind():
    assert coins.parse_coins("250 sp 1 ep") == {"sp": 250, "ep": 1}


@pytest.mark.parametrize(
    "text", ["", "gp", "-5", "3 gp 5", "5 cats", "0.5 cp", "0,125", "9" * 5000]
)
def test_anything_else_is_no_amount(text):
    with refused("coins.unreadable"):
        coins.parse_money(text)
