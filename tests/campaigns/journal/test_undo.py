from rules import coins
from sheets.models import ClassRow, Holder
from sheets.table.demo.cast import bag, thing
from tests.character.characters.routes import edit


def undo(browser, entry, **more):
    return browser.do("undo", revision=entry.revision, **more)


def gold(table, holder_id):
    return coins.purse(table.sheet(holder_id).things).get("gp", 0)


def test_hp_are_undone_by_their_difference(table):
    first = table.owner.do("damage", table.hero, amount=5)
    table.owner.do("damage", table.hero, amount=3)
    undo(table.owner, first)
    assert table.vitals().hp == 41


def test_undone_damage_never_lifts_hp_past_the_maximum(table):
    hit = table.owner.do("damage", table.hero, amount=5)
    table.owner.do("heal", table.hero, amount=3)
    undo(table.owner, hit)
    assert table.vitals().hp == 44


def test_damage_before_a_fall_names_the_fall_as_in_the_way(table):
    first = table.owner.do("damage", table.hero, amount=5)
    table.owner.do("damage", table.hero, amount=40)
    assert "Hilda takes 40" in table.owner.refused("undo", revision=first.revision)


def test_a_death_can_be_undone(table):
    before = table.rows()
    entry = table.owner.do("damage", table.hero, amount=200)
    assert table.vitals().life == "dead"
    undo(table.owner, entry)
    assert table.rows() == before


def test_a_gift_of_coins_is_undone_long_after_both_purses_have_changed(table):
    gift = table.owner.do("move-item", table.hero, table.item("gp"), to=table.friend, count=10)
    table.owner.do("spend-coins", table.hero, gp=20)
    for _entry in range(40):
        table.other.do("receive-coins", table.friend, gp=1)
    undo(table.owner, gift)
    assert (gold(table, table.hero), gold(table, table.friend)) == (10, 40)


def test_a_gift_that_was_spent_cannot_be_taken_back(table):
    gift = table.owner.do("move-item", table.hero, table.item("gp"), to=table.friend)
    table.other.do("spend-coins", table.friend, gp=25)
    assert "Frode spends" in table.owner.refused("undo", revision=gift.revision)


def test_a_bag_that_has_been_filled_since_is_not_undone_with_its_contents(table):
    added = table.owner.do("add-item", table.hero, key="sack")
    table.owner.do("move-item", table.hero, table.item("torch"), to=table.item("sack"))
    assert "stows" in table.owner.refused("undo", revision=added.revision)


def test_undo_respects_a_capacity(table):
    table.give(table.hero, bag("quiver", thing("javelin", 5)))
    quiver = table.item("quiver")
    taken = table.owner.do("move-item", table.hero, table.item("javelin"), to=table.hero)
    table.owner.do("move-item", table.hero, table.item("torch"), to=quiver)
    assert "too much" in table.owner.refused("undo", revision=taken.revision)


def test_undo_makes_no_cycle(table):
    table.give(table.friend, bag("sack", bag("backpack")))
    sack, backpack = (table.item(key, table.friend) for key in ("sack", "backpack"))
    taken = table.other.do("move-item", table.friend, backpack, to=table.friend)
    table.other.do("move-item", table.friend, sack, to=backpack)
    assert "container" in table.other.refused("undo", revision=taken.revision)


def test_a_thing_does_not_return_to_a_bag_that_has_left(table):
    removed = table.owner.do("remove-item", table.hero, table.item("rope-hempen"))
    table.owner.do("move-item", table.hero, table.item("backpack"), to=table.friend)
    assert "container" in table.owner.refused("undo", revision=removed.revision)


def test_players_undo_their_own_entries_and_the_gm_any(table):
    entry = table.gm.do("damage", table.hero, amount=5)
    assert "Only whoever" in table.owner.refused("undo", revision=entry.revision)
    undo(table.gm, table.owner.do("damage", table.hero, amount=2))
    assert table.vitals().hp == 39


def test_undo_asks_for_todays_permission(table):
    entry = table.owner.do("damage", table.hero, amount=5)
    handed_over = Holder.objects.filter(pk=table.hero)
    table.write(lambda scene: handed_over.update(owner=table.other_link.player))
    assert "not your character" in table.owner.refused("undo", revision=entry.revision)


def test_the_undo_button_walks_back_through_my_own_changes(table):
    for amount in (1, 2):
        table.owner.do("damage", table.hero, amount=amount)
    table.gm.do("damage", table.hero, amount=10)
    for hp in (33, 34):
        table.owner.do("undo")
        assert table.vitals().hp == hp
    assert "no change left" in table.owner.refused("undo")


def test_an_entry_is_undone_only_once_and_can_be_restored(table):
    entry = table.owner.do("edit-character", table.hero, **edit(speed=(30, 40)))
    undone = undo(table.owner, entry)
    assert undo(table.owner, entry) == undone
    undo(table.owner, undone)
    assert table.sheet().character.speed == 40
    undo(table.owner, entry)
    assert table.sheet().character.speed == 30


def test_a_whole_rest_is_undone_at_once_and_its_dice_stay_visible(table):
    table.set(hp=10, exhaustion=2)
    before = table.rows()
    table.owner.do("start-rest", table.hero, kind="long")
    healed = table.owner.do("rest-heal", table.hero, sides=10, **{"die.hit-die": 7})
    table.owner.do("rest-recover", table.hero, sides=10, **{"verdict.recovery": "made"})
    undo(table.owner, table.owner.do("finish-rest", table.hero), whole="on")
    assert table.rows() == before
    healed.refresh_from_db()
    assert healed.undone_by == table.campaign.revision
    assert healed.dice == [{"sides": 10, "face": 7, "real": True}]


def test_undo_leaves_no_character_past_level_twenty(table):
    table.owner.do("add-class", table.hero, name="Wizard", level=15)
    fighter, wizard = (each.id for each in table.sheet().character.classes)
    removed = table.owner.do("remove-class", table.hero, wizard)
    # Through its form, the level would bring HP, and those would be in the undo's way first.
    table.write(lambda scene: ClassRow.objects.filter(pk=fighter).update(level=6))
    assert "20 levels" in table.owner.refused("undo", revision=removed.revision)
