from rules import armor
from rules.sizes import Size
from tests.rules.things import item, refused


def test_altered_armor_comes_back_unworn_with_its_new_bulk_and_its_natural_size():
    small = armor.altered(item("plate-armor", worn=True), Size.SMALL)
    assert (small.bulk, small.worn, small.armor.natural_size) == (700, False, Size.MEDIUM)
    assert armor.fits(small.armor, Size.SMALL)
    assert not armor.fits(small.armor, Size.MEDIUM)


def test_two_alterations_cannot_go_further_than_one():
    small = armor.altered(item("plate-armor"), Size.SMALL)
    with refused("armor.too_far", "Medium, Large"):
        armor.altered(small, Size.TINY)


def test_an_alteration_needs_armor_and_a_new_size():
    with refused("armor.not_armor"):
        armor.altered(item("robes"), Size.SMALL)
    with refused("armor.same_size"):
        armor.altered(item("shield"), Size.MEDIUM)


def test_armor_without_a_price_has_no_listed_fee():
    assert armor.alteration_fee(None) == 0
