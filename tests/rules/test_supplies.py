from rules import supplies
from rules.supplies import Stock, Supply
from tests.rules.things import bag, item, refused

FOOD, WATER = Supply


def skin(drinks, quantity=1):
    return item("waterskin", quantity, uses=drinks)


def test_totals_reach_every_depth():
    stock = Stock((item("rations", 2), bag("sack", item("rations", 3), skin(4, 2))), water=1)
    assert (supplies.amount(stock, FOOD), supplies.amount(stock, WATER)) == (5, 9)


def test_a_meal_comes_from_the_box_before_the_bag():
    stock = supplies.consume(Stock((bag("sack", item("rations")), item("rations"))), FOOD)
    assert stock.things == (bag("sack", item("rations")),)
    stock = supplies.consume(stock, FOOD)
    with refused("supplies.no_food"):
        supplies.consume(stock, FOOD)


def test_a_drink_comes_from_the_free_skin_then_from_the_emptiest():
    things = (skin(5), skin(0), skin(2, quantity=2))
    assert supplies.consume(Stock(things, 1), WATER) == Stock(things, 0)
    assert supplies.consume(Stock(things, 0), WATER).things == (skin(5), skin(0), skin(2), skin(1))
    with refused("supplies.no_water"):
        supplies.consume(Stock((skin(0),), 0), WATER)


def test_the_box_and_the_skin_refill_from_stock_as_far_as_it_goes():
    stock = Stock((item("rations", 2, id="1"), bag("sack", item("rations", 4), skin(2))), 1)
    assert supplies.refill(supplies.refill(stock, FOOD), WATER) == Stock(
        (item("rations", 5, id="1"), bag("sack", item("rations"), skin(0))), 3
    )


def test_a_refill_that_could_do_nothing_says_why():
    full, empty = Stock((item("rations", 6),), 5), Stock((), 0)
    for stock, supply, code in (
        (full, FOOD, "supplies.box_full"),
        (full, WATER, "supplies.skin_full"),
        (empty, FOOD, "supplies.no_spare_food"),
        (empty, WATER, "supplies.no_spare_water"),
    ):
        with refused(code):
            supplies.refill(stock, supply)


def test_water_is_handed_over_only_into_a_skin_with_room():
    giver, mule = supplies.hand_over(Stock((), 5), Stock((skin(0), skin(4))), WATER)
    assert (giver.water, mule) == (4, Stock((skin(0), skin(5))))
    with refused("supplies.no_skin"):
        supplies.hand_over(giver, Stock((skin(5),), 5), WATER)


def test_a_well_fills_every_skin_and_gives_a_mule_no_free_one():
    things, filled = (bag("sack", skin(0), skin(3)),), (bag("sack", skin(5), skin(5)),)
    assert supplies.fill_skins(Stock(things, 0)) == Stock(filled, 5)
    assert supplies.fill_skins(Stock(things)) == Stock(filled)
