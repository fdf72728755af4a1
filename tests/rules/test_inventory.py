import pytest
from django.utils.translation import override

from campaigns.wording import word
from rules import inventory
from rules.figures import Figure
from rules.inventory import Load, carried, carrying
from rules.sizes import Size
from tests.rules.things import bag, item, refused


def explained(figure):
    with override("en"):
        return [(reason.amount, word(reason.why)) for reason in figure.reasons]


def test_the_slot_limit_explains_itself():
    assert explained(inventory.slot_limit(Size.MEDIUM, 1, 3, powerful_build=True)) == [
        (18, "Medium"),
        (4, "Powerful Build: counts as Large"),
        (6, "2 × CON, higher than STR"),
    ]
    assert explained(inventory.slot_limit(Size.SMALL, 2, 0))[1] == (2, "STR, higher than CON")
    assert explained(inventory.slot_limit(Size.SMALL, 2, 2))[1][1] == "STR or CON, which are equal"


def test_the_load_explains_itself_by_group():
    things = [item("torch"), item("shield"), item("rations", 7), item("gp", 90), item("cp", 40)]
    assert explained(carried(things, free_storage=True, burden=2000)) == [
        (100, "Gear"),
        (200, "Armor and shields"),
        (40, "Rations that do not fit the box"),
        (30, "Coins that do not fit the purse"),
        (2000, "Carried creatures"),
    ]


def test_supplies_are_free_only_when_loose_on_a_character():
    supplies = (item("rations", 5), item("gp", 100))
    assert carried(supplies, free_storage=True).value == 0
    assert carried(supplies, free_storage=False).value == 200
    assert carried([bag("sack", *supplies)], free_storage=True).value == 200


def test_stowed_attire_is_never_free():
    assert carried([bag("sack", item("robes", worn=True))], free_storage=True).value == 100


def test_empty_ammunition_has_no_bulk_but_an_empty_wand_keeps_its_own():
    things = [item("arrow", die="1"), item("arrow", die="0"), item("wand", die="0")]
    assert [inventory.bulk_of(thing) for thing in things] == [100, 0, 100]


def test_a_pile_has_no_limit_and_a_character_has_room():
    pile = carrying(None, Figure(10**9))
    assert (pile.load, pile.maximum, pile.room) == (Load.FINE, None, None)
    assert carrying(Figure(16), Figure(1720)).room == -120


def test_dragging_halves_a_body_down_to_a_whole_slot():
    assert inventory.body_bulk(Size.TINY, 0, dragged=True) == 200
    assert inventory.body_bulk(Size.MEDIUM, 2720, dragged=True) == 1300


def test_only_a_rise_past_the_maximum_is_refused():
    inventory.check_pick_up("Ada", 0, carrying(Figure(28), Figure(4200)))
    overloaded = carrying(Figure(28), Figure(4220))
    inventory.check_pick_up("Ada", 4220, overloaded)
    inventory.check_pick_up("Ada", 5000, overloaded)
    with refused("inventory.over_maximum", "Ada would carry 42.2 bulk, but the maximum is 42"):
        inventory.check_pick_up("Ada", 4200, overloaded)


def test_nobody_carries_themselves_at_any_remove():
    borne_by = {"c": "b", "b": "a"}
    inventory.check_bearer("c", "d", borne_by)
    inventory.check_bearer("a", "d", {"a": "b", "b": "a"})
    for body in "abc":
        with refused("inventory.carries_itself"):
            inventory.check_bearer("c", body, borne_by)


def test_value_per_bulk_counts_contents_and_needs_a_price_and_a_bulk():
    assert inventory.value_per_bulk(item("gp", 250)) == 10_000
    assert inventory.value_per_bulk(bag("bag-of-holding", item("longsword", 2))) == 3000
    assert inventory.value_per_bulk(item("bag-of-holding")) is None
    assert inventory.value_per_bulk(item("sack")) is None


@pytest.mark.parametrize(
    ("text", "hundredths"), [("0,2", 20), ("0.2", 20), (".05", 5), (" 3 ", 300), ("0", 0)]
)
def test_bulk_is_read_with_a_point_or_a_comma(text, hundredths):
    assert inventory.parse_bulk(text) == hundredths


@pytest.mark.parametrize(
    "text", ["", ".", "x", "-1", "1e3", "NaN", "0.001", "1,000", "²", "9" * 5000]
)
def test_anything_else_is_no_bulk(text):
    with refused("inventory.bad_bulk"):
        inventory.parse_bulk(text)


def test_an_absurd_bulk_is_refused():
    with refused("inventory.too_much_bulk"):
        inventory.parse_bulk("100000.01")


def test_bulk_is_written_without_trailing_zeros():
    written = [inventory.format_bulk(n) for n in (0, 1, 2820, 10_000, -20)]
    assert written == ["0", "0.01", "28.2", "100", "-0.2"]
