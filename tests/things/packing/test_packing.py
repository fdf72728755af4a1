import re

from sheets.table.demo.cast import bag, thing
from tests.table import squeezed
from tests.things.stores.helpers import carrier, hoard, load, preview


def proposed(browser, holder_id):
    """The fields of the dialog, as a browser would send them."""
    html = squeezed(browser.open("packing", holder_id).text)
    fields = dict(re.findall(r'<input[^>]* name="([\w.]+)" value="(\w+)"', html))
    for name, options in re.findall(r'<select name="([\w.]+)"(.*?)</select>', html):
        fields[name] = "".join(re.findall(r'value="(\w+)" selected', options))
    return fields


def held(table, holder_id):
    return {each.key: each.quantity for each in table.sheet(holder_id).things}


def overload(table):
    """32.8 bulk on 21 slots."""
    worn = thing("plate-armor", worn=True), thing("greatsword", worn=True)
    camp = bag("backpack", thing("torch", 10), thing("bedroll"), thing("mess-kit"))
    table.give(table.friend, *worn, camp, thing("ram-portable"), thing("javelin", 3))
    assert table.sheet(table.friend).derived.speed.value == 0


def test_one_confirmation_frees_an_overloaded_character_and_one_undo_takes_it_back(table):
    overload(table)
    before = table.rows()
    assert "Lighten the load" in table.other.open("sheet", table.friend).text
    assert "Lighten the load" not in table.reader.open("sheet", table.friend).text
    fields = proposed(table.other, table.friend)
    assert "Frode: 20.8/21 slots." in preview(table.other, "pack", table.friend, **fields)
    entry = table.other.do("pack", table.friend, **fields)
    assert table.sheet(table.friend).derived.speed.value == 30
    assert held(table, table.pile) == {"torch": 9, "bedroll": 1, "mess-kit": 1}
    assert "Lighten the load" not in table.other.open("sheet", table.friend).text
    table.other.do("undo", revision=entry.revision)
    assert table.rows() == before


def test_the_mule_takes_what_it_can_bear_unless_it_was_left_behind(table):
    overload(table)
    mule = carrier(table, "mule", thing("torch", 18))
    assert set(proposed(table.other, table.friend).values()) >= {mule, table.pile}
    table.gm.do("leave-store", mule, place="Inn")
    assert mule not in table.other.open("packing", table.friend).text
    torch = table.item("torch", table.friend)
    assert "out of reach" in table.other.refused("pack", table.friend, **{f"to.{torch}": mule})


def test_the_player_changes_counts_and_places(table):
    overload(table)
    torch, kit = (table.item(key, table.friend) for key in ("torch", "mess-kit"))
    changes = {f"count.{torch}": 4, f"to.{torch}": table.hero, f"to.{kit}": ""}
    table.other.do("pack", table.friend, **proposed(table.other, table.friend) | changes)
    assert held(table, table.hero)["torch"] == 7
    assert held(table, table.pile) == {"bedroll": 1}


def test_a_thing_and_the_bag_around_it_can_go_different_ways(table):
    rope, backpack = table.item("rope-hempen"), table.item("backpack")
    moves = {f"to.{backpack}": table.pile, f"to.{rope}": table.friend}
    table.owner.do("pack", table.hero, **moves)
    assert held(table, table.friend) == {"rope-hempen": 1}
    assert table.things("signet-ring", table.pile)


def test_a_magical_bag_is_filled_before_anything_is_given_up(table):
    table.give(table.friend, thing("bag-of-holding"), thing("torch", 24))
    table.other.do("pack", table.friend, **proposed(table.other, table.friend))
    assert load(table, table.friend) == 2100
    assert not held(table, table.pile)


def test_a_proposal_that_two_confirm_moves_its_things_once(table):
    table.give(table.friend, thing("torch", 24))
    fields = proposed(table.other, table.friend)
    table.other.do("pack", table.friend, **fields)
    table.gm.tap("pack", table.friend, **fields)
    assert held(table, table.pile) == {"torch": 3}


def test_what_cannot_be_is_refused_whole(table):
    torch, sword = table.item("torch"), table.item("longsword")
    table.give(table.friend, thing("torch", 30))
    for fields, why in (
        ({}, "Everything stays"),
        ({f"to.{torch}": table.pile, f"count.{torch}": 4}, "3"),
        ({f"to.{torch}": table.friend, f"to.{sword}": table.pile}, "31"),
        ({f"to.{torch}": hoard(table)}, "no longer there"),
    ):
        assert why in table.owner.refused("pack", table.hero, **fields)
