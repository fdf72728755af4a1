import pytest

from rules import carriers, catalogue, item_names, wishes
from rules.search import is_named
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


@pytest.mark.parametrize(
    ("typed", "count", "key"),
    [
        ("ein Seil", 1, "rope-hempen"),
        ("a dagger", 1, "dagger"),
        ("fünf Fackeln", 5, "torch"),
        ("20Pfeile", 20, "arrow"),
        ("Fackel x5", 5, "torch"),
        ("three wishes", 1, "ring-of-three-wishes"),
        ("scroll of bless", 1, "spell-scroll-1st:bless"),
        ("Schutzumhang", 1, "cloak-of-protection"),
        ("2 Rubine 500", 2, "gem-500"),
    ],
)
def test_it_is_found_as_people_say_it(typed, count, key):
    wish = wishes.read(typed)
    found, _ = wishes.search(wish.words, (*catalogue.entries(), *catalogue.variations()))
    assert (wish.count, found[0].key) == (count, key)


def test_a_name_that_two_things_share_finds_both_and_stands_for_the_piton():
    assert {each.key for each in catalogue.search("Kletterhaken")} == {"piton", "grappling-hook"}
    assert item_names.by_name("Kletterhaken").key == "piton"


@pytest.mark.parametrize(("typed", "named"), [("Pferde", True), ("Reit", False), ("d", False)])
def test_only_a_whole_noun_names_something(typed, named):
    assert is_named(typed, ["Reitpferd"]) == named
