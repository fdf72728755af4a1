from rules.containers import check_not_into_itself, check_tree, room_in
from tests.rules.things import bag, item, refused


def nested(levels):
    thing = item("candle")
    for _ in range(levels):
        thing = bag("sack", thing)
    return thing


def test_a_container_takes_exactly_its_capacity():
    full = bag("sack", item("torch", 6))
    check_tree([full])
    assert room_in(full) == 0
    with refused("container.full", "Sack holds 6 bulk, and this is 0.01 too much"):
        check_tree([bag("sack", item("torch", 6), item("cp"))])


def test_filling_an_inner_bag_can_overfill_the_outer_one():
    with refused("container.full", "Pouch"):
        check_tree([bag("pouch", bag("sack", item("torch", 2)))])


def test_a_magical_container_takes_magic_items_but_no_other_at_any_depth():
    check_tree([bag("backpack", bag("bag-of-holding", item("potion-of-healing")))])
    with refused("container.magical_in_magical", "Portable Hole cannot go inside Bag of Holding"):
        check_tree([bag("bag-of-holding", bag("sack", item("portable-hole")))])


def test_nesting_stops_at_five_levels():
    check_tree([nested(5)])
    with refused("container.too_deep"):
        check_tree([nested(6)])


def test_only_a_single_container_holds_things():
    check_tree([item("sack", 2)])
    with refused("container.stacked"):
        check_tree([bag("sack", item("torch"), quantity=2)])
    with refused("container.not_a_container"):
        check_tree([bag("hammer", item("torch"))])


def test_no_container_goes_into_itself_at_any_depth():
    backpack = bag("backpack", bag("sack", item("pouch", id="3"), id="2"), id="1")
    check_not_into_itself(backpack, "4")
    for inside in "123":
        with refused("container.into_itself"):
            check_not_into_itself(backpack, inside)
