import re

from sheets.table.demo.cast import thing


def stack(table, key, holder_id=None):
    return f"{holder_id or table.hero}.{table.item(key, holder_id)}"


def count(table, key, holder_id=None):
    return sum(each.quantity for each in table.things(key, holder_id))


def test_things_of_several_holders_move_in_one_entry_and_go_back_in_one_undo(table):
    table.give(table.pile, thing("torch", 4))
    before = table.rows()
    stacks = [stack(table, "torch"), stack(table, "torch", table.pile), stack(table, "longsword")]
    some = {f"count.{table.item('torch')}": 2}
    entry = table.owner.do("move-things", stack=stacks, to=table.friend, **some)
    assert (count(table, "torch"), count(table, "torch", table.friend)) == (1, 6)
    assert "From Hilda to Frode: 2 × Torch, Longsword." in table.said()
    table.owner.do("undo", revision=entry.revision)
    assert table.rows() == before


def test_a_picked_container_takes_its_picked_contents_along(table):
    stacks = [stack(table, "rope-hempen"), stack(table, "backpack")]
    table.owner.do("move-things", stack=stacks, to=table.friend)
    assert [each.key for each in table.sheet(table.friend).things] == ["backpack"]
    assert count(table, "rope-hempen", table.friend) == 1


def test_the_dialog_shows_the_new_loads_and_after_a_drag_only_that_receiver(table):
    def receivers(**query):
        page = table.owner.open("moving-things", stack=stack(table, "torch"), **query).text
        return re.findall(r'name="to" value="(\w+)".*?<b>([\d.]+)</b>', page, re.DOTALL)

    assert receivers() == [(table.friend, "3"), (table.pile, "3")]
    assert receivers(to=table.pile, **{f"count.{table.item('torch')}": 1}) == [(table.pile, "1")]


def test_nothing_moves_if_one_thing_may_not(table):
    table.give(table.friend, thing("dagger"))
    before = table.rows()
    stacks = [stack(table, "torch"), stack(table, "dagger", table.friend)]
    assert table.owner.tap("move-things", stack=stacks, to=table.pile).status_code == 403
    assert table.rows() == before
    assert "Pick at least one" in table.owner.refused("move-things", to=table.pile)
    too_many = {f"count.{table.item('torch')}": 4}
    table.owner.refused("move-things", stack=stack(table, "torch"), to=table.pile, **too_many)


def shown_proposal(browser):
    return re.search(r'name="at" value="(\w+)"', browser.open("spreading").text)[1]


def test_spreading_frees_everyone_and_can_be_undone_even_into_overload(table):
    table.give(table.hero, thing("bedroll", 12))
    before = table.rows()
    assert table.sheet().carrying.load == "overloaded"
    assert "only their players or the GM" in table.other.open("spreading").text
    entry = table.owner.do("spread-the-load", at=shown_proposal(table.owner))
    assert {table.sheet(pk).carrying.load for pk in (table.hero, table.friend)} == {"fine"}
    assert "Nobody is Encumbered" in table.gm.open("spreading").text
    table.owner.do("undo", revision=entry.revision)
    assert table.rows() == before


def test_what_nobody_has_room_for_goes_to_the_pile_only_on_request(table):
    table.give(table.hero, thing("bedroll", 8))
    table.give(table.friend, thing("bedroll", 10))
    shown = table.gm.open("spreading").text
    assert "Nobody has room for these" in shown
    assert "Party pile" in shown and "Encumbered" not in shown, "The loads are those without them."
    table.gm.do("spread-the-load")
    assert not table.sheet(table.pile).things
    table.gm.do("spread-the-load", leave="on")
    assert table.sheet(table.pile).things
    assert table.sheet().carrying.load == "fine"


def test_a_proposal_that_has_changed_since_it_was_shown_is_not_carried_out(table):
    table.give(table.hero, thing("bedroll", 8))
    shown = shown_proposal(table.gm)
    table.give(table.hero, thing("bedroll", 2))
    table.gm.refused("spread-the-load", at=shown)


def test_spreading_fills_ones_own_magical_bag_before_troubling_anyone(table):
    table.give(table.hero, thing("bag-of-holding"), thing("bedroll", 6))
    assert "Hilda → Bag of Holding" in table.owner.open("spreading").text
    table.owner.do("spread-the-load", at=shown_proposal(table.owner))
    assert table.sheet().carrying.load == "fine"
    assert table.things("bag-of-holding")[0].contents and not table.sheet(table.friend).things


def test_in_a_very_large_party_the_most_laden_come_first(table, monkeypatch):
    monkeypatch.setattr("sheets.things.packing.spreading.MOST_STACKS", 1)
    table.give(table.hero, thing("bedroll", 8))
    table.give(table.friend, thing("bedroll", 15))
    for loads in (["encumbered", "fine"], ["fine", "fine"]):
        table.gm.do("spread-the-load", leave="on", at=shown_proposal(table.gm))
        assert [table.sheet(pk).carrying.load for pk in (table.hero, table.friend)] == loads
