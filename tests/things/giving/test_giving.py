import re

from django.utils.html import strip_tags

from sheets.table.demo.cast import bag, thing
from tests.table import squeezed
from tests.things.stores.helpers import carrier, hoard, load


def receivers(reply):
    return re.findall(r'name="to" value="(\w+)"', reply.text)


def test_a_backpack_holding_a_pouch_holding_a_ring_arrives_whole_and_nested(table):
    (packed,) = table.things("backpack")
    table.owner.do("move-item", table.hero, packed.id, to=table.friend)
    (arrived,) = table.sheet(table.friend).things
    pouch = next(each for each in arrived.contents if each.key == "pouch")
    assert arrived == packed
    assert [each.key for each in pouch.contents] == ["signet-ring"]
    assert not table.things("signet-ring")


def test_an_item_given_out_of_a_bag_no_longer_belongs_to_that_bag(table):
    table.owner.do("move-item", table.hero, table.item("signet-ring"), to=table.friend)
    table.owner.do("remove-item", table.hero, table.item("backpack"))
    assert [each.key for each in table.sheet(table.friend).things] == ["signet-ring"]


def test_a_wand_at_d6_is_still_d6_after_the_stash_and_a_new_owner(table):
    stash = table.owner.do("create-store", model="stash").goes_to.split("/")[-2]
    table.give(table.hero, thing("wand", die="d6"))
    table.give(stash, thing("wand", die="d6", notes="another"))
    wand = table.item("wand")
    table.owner.do("move-item", table.hero, wand, to=stash)
    table.other.do("move-item", stash, wand, to=table.friend)
    assert [(each.id, each.die) for each in table.things("wand", table.friend)] == [(wand, "d6")]


def test_only_identical_things_in_the_same_place_merge(table):
    def kit():
        return thing("healers-kit", uses=4), thing("arrow"), bag("sack", thing("torch"))

    table.give(table.friend, thing("healers-kit"), *kit()[1:], thing("torch"))
    table.give(table.hero, *kit())
    for key in ("healers-kit", "arrow", "sack", "torch"):
        table.owner.do("move-item", table.hero, table.item(key), to=table.friend)
    assert sorted(each.uses for each in table.things("healers-kit", table.friend)) == [4, 10]
    assert [each.quantity for each in table.things("arrow", table.friend)] == [1, 1]
    assert [len(each.contents) for each in table.things("sack", table.friend)] == [1, 1]
    assert sorted(each.quantity for each in table.things("torch", table.friend)) == [1, 1, 4]


def test_part_of_a_stack_coins_and_rations_change_hands(table):
    for key, count in (("torch", 2), ("gp", 12), ("rations", 1)):
        table.owner.do("move-item", table.hero, table.item(key), to=table.friend, count=count)
    got = {each.key: each.quantity for each in table.sheet(table.friend).things}
    kept = {each.key: each.quantity for each in table.sheet().things}
    assert got == {"torch": 2, "gp": 12, "rations": 1}
    assert (kept["torch"], kept["gp"], kept["rations"]) == (1, 18, 2)


def test_receivers_are_ranked_by_room_with_both_loads_afterwards(table):
    mule, cart = carrier(table), carrier(table, "hand-cart", thing("torch", 19))
    before = load(table)
    reply = table.owner.open("give-form", table.hero, table.item("torch"), count=2)
    assert receivers(reply) == [mule, table.friend, cart, table.pile]
    assert "<b>2</b>/26" in reply.text
    assert re.search(
        r"<b>21</b>/20\s*<svg(?s:(?!</svg>).)*</svg>\s*<small[^>]*>\s*Encumbered", reply.text
    )
    assert f"<b>{(before - 200) / 100:g}</b>/21" in reply.text


def test_asking_to_give_more_than_there_is_says_so_and_offers_nobody(table):
    reply = table.owner.open("give-form", table.hero, table.item("torch"), count=4)
    assert "the count is 3" in reply.text
    assert receivers(reply) == []


def test_players_are_offered_neither_hidden_hoards_nor_what_was_left_behind(table):
    mule, _hidden = carrier(table), hoard(table)
    table.gm.do("leave-store", mule, place="The inn")
    reply = table.owner.open("give-form", table.hero, table.item("torch"))
    assert receivers(reply) == [table.friend, table.pile]


def test_water_is_poured_from_skin_to_skin_as_far_as_there_is_room(table):
    table.set(table.friend, water=2)
    assert "<small>Water 2</small>" in table.owner.open("give-water-form", table.hero).text
    assert "No waterskin there" in table.owner.refused(
        "give-water", table.hero, to=table.friend, count=4
    )
    table.owner.do("give-water", table.hero, to=table.friend, count=3)
    assert [table.sheet(pk).character.water for pk in (table.hero, table.friend)] == [2, 5]
    table.owner.refused("give-water", table.hero, to=table.hero)


def test_water_is_drawn_from_the_mule(table):
    mule = carrier(table, "mule", thing("waterskin", 2))
    table.set(water=0)
    table.owner.do("give-water", mule, to=table.hero, count=3)
    assert table.sheet().character.water == 3
    assert sorted(skin.uses for skin in table.things("waterskin", mule)) == [2, 5]


def test_whoever_would_take_a_thing_from_the_pile_sees_the_new_load_first(table):
    table.give(table.pile, thing("plate-armor"), thing("torch", 30))
    before = table.sheet(table.friend).carrying.used.value // 100

    def row(key):
        page = table.other.open("item", table.pile, table.item(key, table.pile)).text
        return squeezed(strip_tags(re.search(r"takes it(.*?)</button>", page, re.DOTALL)[1]))

    assert f"{before} → {before + 9}/" in row("plate-armor")
    assert f"30 ×: {before} → {before + 30}/" in row("torch")
