from sheets.core.summaries import totals_of
from sheets.table.demo.cast import thing
from tests.table import fighter
from tests.things.stores.helpers import carrier, load


def test_the_bearers_load_follows_what_the_body_holds(table):
    own = load(table)
    table.owner.do("lift-body", table.friend, bearer=table.hero)
    assert load(table) == own + 2000
    table.give(table.friend, thing("torch", 23))
    assert load(table) == own + 2300
    table.owner.do("lift-body", table.friend, bearer=table.hero, dragged="on")
    assert load(table) == own + 1100
    table.owner.do("put-down-body", table.friend)
    assert load(table) == own


def test_nobody_carries_themselves_at_any_remove(table):
    _link, third = table.join("Uma", fighter("Ulf"))
    table.gm.do("lift-body", table.friend, bearer=table.hero, dragged="on")
    table.gm.do("lift-body", third, bearer=table.friend, dragged="on")
    for bearer in (table.hero, table.friend, third):
        assert "Nobody can carry" in table.gm.refused("lift-body", table.hero, bearer=bearer)


def test_a_cart_bears_the_dead_but_a_pile_and_the_downed_bear_nobody(table):
    cart = carrier(table, "cart")
    table.set(table.friend, hp=0, life="dead")
    table.owner.do("lift-body", table.friend, bearer=cart)
    assert load(table, cart) == 2000
    for bearer in (table.pile, table.friend):
        assert "cannot carry" in table.gm.refused("lift-body", table.hero, bearer=bearer)


def test_lifting_past_the_maximum_is_refused_unless_the_gm_overrules(table):
    table.give(table.hero, thing("torch", 10))
    assert "maximum is 31" in table.owner.refused("lift-body", table.friend, bearer=table.hero)
    table.gm.do("lift-body", table.friend, bearer=table.hero, overrule="on")
    assert table.sheet().carrying.load == "overloaded"


def test_a_carried_bodys_things_count_once_in_the_totals(table):
    before = totals_of(table.party())
    table.owner.do("lift-body", table.hero, bearer=carrier(table))
    assert totals_of(table.party()) == before


def test_a_body_on_a_cart_that_was_left_is_out_of_reach_too(table):
    cart = carrier(table, "cart")
    table.owner.do("lift-body", table.friend, bearer=cart)
    table.owner.do("leave-store", cart, place="The ford")
    torch = table.item("torch")
    assert "The ford" in table.owner.refused("move-item", table.hero, torch, to=table.friend)


def test_only_the_bearers_player_or_the_carried_one_ends_it(table):
    _link, third = table.join("Uma", fighter("Ulf"))
    table.owner.do("lift-body", third, bearer=table.hero)
    table.other.refused("put-down-body", third)
    table.owner.do("lift-body", table.friend, bearer=carrier(table))
    table.other.do("put-down-body", table.friend)
    assert table.sheet(table.friend).row.bearer_id is None
