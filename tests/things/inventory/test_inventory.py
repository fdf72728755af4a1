from rules import coins, supplies
from rules.sizes import Size
from sheets.table.demo.cast import bag, thing
from tests.character.characters.routes import edit
from tests.things.stores.helpers import load


def test_a_pack_fills_supply_storage_first_and_then_its_bag(table):
    table.set(table.friend, water=0)
    table.other.do("add-item", table.friend, key="explorers-pack")
    sheet = table.sheet(table.friend)
    (backpack,) = table.things("backpack", table.friend)
    assert (supplies.loose_rations(sheet.things), supplies.rations(sheet.things)) == (5, 10)
    assert (sheet.character.water, table.things("waterskin", table.friend)) == (5, [])
    assert backpack.contents


def test_a_container_refuses_more_than_its_capacity(table):
    torch, pouch = table.item("torch"), table.item("pouch")
    assert "0.2 too much" in table.owner.refused("move-item", table.hero, torch, to=pouch, count=1)


def test_a_bag_goes_into_nothing_that_it_holds(table):
    backpack, pouch = table.item("backpack"), table.item("pouch")
    assert "inside itself" in table.owner.refused("move-item", table.hero, backpack, to=pouch)


def test_a_magical_container_hides_its_contents_and_takes_no_other(table):
    table.give(table.friend, bag("bag-of-holding", thing("torch", 4)), thing("bag-of-holding"))
    full, empty = (each.id for each in table.things("bag-of-holding", table.friend))
    assert load(table, table.friend) == 200
    assert "both are magical" in table.other.refused("move-item", table.friend, empty, to=full)


def test_armor_is_added_in_the_wearers_size_and_another_size_does_not_fit(table):
    table.set(table.friend, size="small")
    table.other.do("add-item", table.friend, key="chain-mail")
    assert load(table, table.friend) == 700
    table.give(table.hero, thing("chain-mail", size=Size.SMALL))
    assert "does not fit" in table.owner.refused("wear-item", table.hero, table.item("chain-mail"))


def test_putting_on_armor_takes_off_the_other_and_giving_it_away_too(table):
    table.give(table.hero, thing("leather-armor", worn=True), thing("chain-mail"))
    table.owner.do("wear-item", table.hero, table.item("chain-mail"))
    assert [table.things(key)[0].worn for key in ("leather-armor", "chain-mail")] == [False, True]
    table.owner.do("move-item", table.hero, table.item("chain-mail"), to=table.friend)
    assert not table.things("chain-mail", table.friend)[0].worn


def test_exactly_the_maximum_is_allowed_and_more_is_offered_to_the_pile(table):
    table.other.do("add-item", table.friend, key="torch", count=31)
    told = table.other.refused("add-item", table.friend, key="candle")
    assert "maximum is 31" in told and "Put it on the pile" in told and "anyway" not in told
    table.other.do("add-item", table.friend, key="candle", to="pile")
    assert (load(table, table.friend), len(table.things("candle", table.pile))) == (3100, 1)


def test_only_the_gm_overrules_the_maximum_and_the_overloaded_may_still_drop_things(table):
    order = {"key": "torch", "count": 40}
    assert "Allow it anyway" in table.gm.refused("add-item", table.friend, **order)
    table.other.refused("add-item", table.friend, overrule="on", **order)
    table.gm.do("add-item", table.friend, overrule="on", **order)
    assert table.sheet(table.friend).derived.speed.value == 0
    torches = table.item("torch", table.friend)
    table.other.do("move-item", table.friend, torches, to="pile", count=1)
    assert load(table, table.friend) == 3900


def test_players_take_from_the_downed_but_not_from_the_conscious(table):
    sword = table.item("longsword")
    table.other.refused("move-item", table.hero, sword, to=table.friend)
    table.set(hp=0, life="stable")
    table.other.do("move-item", table.hero, sword, to=table.friend)
    assert table.item("longsword", table.friend) == sword


def test_splitting_and_editing_change_only_the_one_stack(table):
    table.owner.do("split-item", table.hero, table.item("torch"), count=1)
    table.owner.do("edit-item", table.hero, table.item("torch"), **edit(bulk=("1", "0,5")))
    assert [(each.quantity, each.bulk) for each in table.things("torch")] == [(2, 50), (1, 100)]


def test_eating_empties_the_box_before_the_bags_and_the_box_refills_from_them(table):
    table.owner.do("eat", table.hero)
    assert supplies.loose_rations(table.sheet().things) == 2
    table.owner.do("refill-box", table.hero)
    assert [each.quantity for each in table.things("rations")] == [4]
    assert "No ration is left" in table.other.refused("eat", table.friend)


def test_drinking_empties_the_free_skin_before_the_others(table):
    table.set(water=1)
    table.give(table.hero, thing("waterskin"))
    table.owner.do("drink", table.hero)
    table.owner.do("drink", table.hero)
    assert (table.sheet().character.water, table.things("waterskin")[0].uses) == (0, 4)


def test_spending_coins_that_are_not_there_makes_change(table):
    table.owner.do("spend-coins", table.hero, sp=3)
    assert coins.purse(table.sheet().things) == {"gp": 29, "sp": 7}


def test_a_size_in_the_search_adds_armor_made_for_that_size(table):
    for route, size in (("search-items", '"size": "large"'), ("shop", "size=large")):
        assert size in table.owner.open(route, table.hero, q="Large plate").text
    table.other.do("add-item", table.friend, key="plate-armor", size="large")
    (plate,) = table.things("plate-armor", table.friend)
    assert (plate.armor.size, plate.armor.natural_size) == (Size.LARGE, Size.LARGE)
    assert load(table, table.friend) == 1100


def test_a_size_that_is_part_of_a_name_finds_that_thing(table):
    shown = table.owner.open("search-items", table.hero, q="small knife").text
    assert r'"key": "small\u002Dknife"' in shown and '"size":' not in shown


def test_a_use_comes_off_one_kit_of_a_stack_and_a_thing_without_uses_refuses(table):
    table.give(table.friend, thing("healers-kit", 2))
    (kits,) = table.things("healers-kit", table.friend)
    table.other.do("use-item", table.friend, kits.id)
    assert sorted(kit.uses for kit in table.things("healers-kit", table.friend)) == [9, 10]
    assert "no use is left" in table.owner.refused("use-item", table.hero, table.item("torch"))


def test_a_payment_says_which_stowed_coins_it_takes(table):
    table.give(table.friend, thing("gp", 3), thing("sp", 40), bag("pouch", thing("sp", 100)))
    table.other.do("spend-coins", table.friend, gp=12)
    assert "12 gold coins. Taken from the stowed coins: 80 silver coins." in table.said()
    table.other.do("spend-coins", table.friend, sp=5)
    assert "stowed" not in table.said()
