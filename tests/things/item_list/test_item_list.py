from rules import coins
from sheets.core.listing import entries_of
from sheets.models import ListedItem
from tests.character.characters.routes import edit

HEAVIER = edit(bulk=("1", "2"))


def bulks(table, key, holder_id=None):
    return [each.bulk for each in table.things(key, holder_id)]


def test_an_item_of_the_gms_can_be_found_and_bought(table):
    table.gm.do("add-listed-item", name="Glowmoss", bulk="0,2", cost_cp="3")
    (key,) = (key for key, entry in entries_of(table.id).items() if "Glowmoss" in entry.names)
    assert "Glowmoss" in table.owner.open("shop", table.hero, q="glow").text
    table.owner.do("buy-item", table.hero, key=key)
    table.gm.do("drop-listed-item", key)
    assert (bulks(table, key), coins.purse(table.sheet().things)) == ([20], {"gp": 27})
    assert key not in entries_of(table.id)


def test_owned_things_stay_as_they_are_unless_told_to_follow(table):
    table.gm.do("change-listed-item", "torch", **HEAVIER)
    table.other.do("add-item", table.friend, key="torch")
    assert (bulks(table, "torch"), bulks(table, "torch", table.friend)) == ([100], [200])


def test_owned_things_follow_at_any_depth_and_only_in_what_was_changed(table):
    table.owner.do("edit-item", table.hero, table.item("rations"), **edit(notes=("", "salted")))
    table.gm.do("change-listed-item", "rations", follow="on", **edit(bulk=("0.2", "0.5")))
    assert bulks(table, "rations") == [50, 50]
    assert sorted(each.notes for each in table.things("rations")) == ["", "salted"]
    table.gm.do("drop-listed-item", "rations", follow="on")
    assert bulks(table, "rations") == [20, 20]


def test_following_is_refused_whole_if_a_container_would_burst(table):
    change = edit(bulk=("0.2", "3"))
    assert "Pouch" in table.gm.refused("change-listed-item", "signet-ring", follow="on", **change)


def test_a_change_from_a_stale_form_is_a_conflict(table):
    table.gm.do("change-listed-item", "torch", **HEAVIER)
    assert "meantime" in table.gm.refused("change-listed-item", "torch", **edit(bulk=("1", "3")))


def test_coins_and_the_bulk_of_armor_cannot_be_changed(table):
    table.gm.refused("change-listed-item", "gp", **edit(cost_cp=("1", "2")))
    table.gm.do("change-listed-item", "shield", **edit(bulk=("2", "1"), cost_cp=("10", "4")))
    shield = entries_of(table.id)["shield"].thing
    assert (shield.bulk, shield.cost_cp) == (200, 400)


def test_owned_things_catch_up_with_a_line_that_was_changed_earlier(table):
    table.gm.do("change-listed-item", "torch", **HEAVIER)
    table.gm.do("change-listed-item", "torch", follow="on")
    assert bulks(table, "torch") == [200]


def test_a_line_for_coins_from_an_earlier_release_is_ignored(table):
    ListedItem.objects.create(campaign_id=table.id, key="gp", name="Gold coins", bulk=2, cost_cp=7)
    assert entries_of(table.id)["gp"].thing.bulk == 1
    assert "Gold coins" not in table.gm.open("item-list").text
