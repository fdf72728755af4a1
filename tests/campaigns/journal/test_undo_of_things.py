"""Undo reaches only what the entry changed, as it left it."""

from sheets.table.demo.cast import bag, thing
from tests.character.characters.routes import edit
from tests.things.stores.helpers import hoard


def count(table, key, holder_id=None):
    return sum(each.quantity for each in table.things(key, holder_id))


def move(browser, table, key, source, target, **more):
    return browser.do("move-item", source, table.item(key, source), to=target, **more)


def refusal(browser, entry):
    return browser.refused("undo", revision=entry.revision)


def test_a_drop_is_not_undone_with_what_others_dropped_onto_it(table):
    table.give(table.friend, thing("torch", 5))
    drop = move(table.owner, table, "torch", table.hero, table.pile)
    later = move(table.other, table, "torch", table.friend, table.pile)
    assert "from Frode" in refusal(table.owner, drop)
    table.other.do("undo", revision=later.revision)
    table.owner.do("undo", revision=drop.revision)
    assert (count(table, "torch"), count(table, "torch", table.friend)) == (3, 5)


def test_a_given_bag_does_not_come_back_with_the_receivers_coins(table):
    table.give(table.hero, bag("sack", thing("gp")))
    table.give(table.friend, thing("gp", 50))
    gift = move(table.owner, table, "sack", table.hero, table.friend)
    move(table.other, table, "gp", table.friend, table.item("sack", table.friend))
    assert "Frode stows" in refusal(table.owner, gift)


def test_given_armor_is_not_taken_off_its_wearer(table):
    table.give(table.hero, thing("plate-armor"))
    gift = move(table.owner, table, "plate-armor", table.hero, table.friend)
    table.other.do("wear-item", table.friend, table.item("plate-armor", table.friend))
    assert "Frode equips" in refusal(table.owner, gift)


def test_a_count_does_not_follow_its_stack_to_another_sheet(table):
    added = table.owner.do("add-item", table.hero, key="torch", count=2)
    move(table.owner, table, "torch", table.hero, table.friend)
    assert "to Frode" in refusal(table.owner, added)


def test_a_count_does_not_copy_a_thing_that_has_become_another(table):
    table.give(table.hero, thing("dagger", 2))
    dagger = table.item("dagger")
    removed = table.owner.do("remove-item", table.hero, dagger, count=1)
    table.owner.do("edit-item", table.hero, dagger, **edit(name=("Dagger", "Dagger of Venom")))
    assert "Venom" in refusal(table.owner, removed)


def test_a_bag_that_once_held_coins_can_still_be_undone(table):
    added = table.owner.do("add-item", table.hero, key="sack")
    move(table.owner, table, "gp", table.hero, table.item("sack"))
    move(table.owner, table, "gp", table.hero, table.hero)
    table.owner.do("undo", revision=added.revision)
    assert (count(table, "sack"), count(table, "gp")) == (0, 30)


def test_a_gift_from_a_hidden_hoard_and_its_undo_are_told_without_the_hoard(table):
    gift = move(table.gm, table, "dagger", hoard(table, thing("dagger")), table.hero)
    table.gm.do("undo", revision=gift.revision)
    history = table.owner.open("history").text
    assert history.count("Hilda gets: Dagger.") == 2
    assert "Dragon" not in history


def test_temporary_hp_do_not_add_up_through_undo(table):
    table.owner.do("temp-hp", table.hero, amount=5)
    hit = table.owner.do("damage", table.hero, amount=5)
    table.owner.do("temp-hp", table.hero, amount=8)
    assert "temporary HP" in refusal(table.owner, hit)


def test_a_restored_character_has_no_ended_loan_and_no_removed_owner(table):
    table.owner.do("lend-character", table.hero, player=table.other_link.player_id)
    deleted = table.gm.do("delete-character", table.hero)
    table.gm.do("remove-player", table.owner_link.player_id)
    table.gm.do("undo", revision=deleted.revision)
    assert (table.sheet().row.owner_id, table.sheet().row.borrower_id) == (None, None)
