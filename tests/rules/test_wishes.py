import pytest

from rules import carriers, catalogue, wishes
from rules.sizes import Size


@pytest.mark.parametrize(
    ("typed", "dice"),
    [
        ("20 Pfeile", ["d12"]),
        ("45 arrows", ["d12", "d12", "d6"]),
        ("5 Bolzen", ["d6"]),
        ("20 Wurfpfeile", ["d12"]),
        ("2x Pfeile", []),
        ("Pfeile", []),
        ("20 Fackeln", []),
        ("999999 Pfeile", []),
    ],
)
def test_a_number_before_ammunition_counts_pieces(typed, dice):
    wish = wishes.read(typed)
    assert wish.dice_of(catalogue.search(wish.words)[0]) == dice


@pytest.mark.parametrize("typed", ["1200 Gold", "1,200 Gold", "1'200 Gold", "1.200 Gold"])
def test_a_count_may_mark_its_thousands(typed):
    assert wishes.read(typed) == wishes.Wish("Gold", 1200, in_pieces=True)


@pytest.mark.parametrize(
    ("typed", "key", "size"),
    [
        ("grosser Schild", "shield", Size.LARGE),
        ("Großes Schild", "shield", Size.LARGE),
        ("kleine Lederrüstung", "leather-armor", Size.SMALL),
        ("Kettenhemd, huge", "chain-shirt", Size.HUGE),
        ("kleines Messer", "small-knife", None),
        ("grosser Heiltrank", "potion-of-greater-healing", None),
        ("Schild", "shield", None),
    ],
)
def test_a_size_in_either_language_is_for_armor_unless_it_is_part_of_a_name(typed, key, size):
    entries, made_for = wishes.search(typed, catalogue.entries())
    assert (entries[0].key, made_for) == (key, size)


@pytest.mark.parametrize("typed", ["mule", "Maultier", "Esel"])
def test_an_animal_is_found_by_any_of_its_names(typed):
    assert carriers.search(typed)[0].key == "mule"
