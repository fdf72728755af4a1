import pytest

from rules import turns
from rules.phrases import Refusal, named
from rules.turns import Place


def test_a_tie_goes_to_a_character_then_to_dex_and_no_initiative_comes_last():
    places = [
        Place("late", None),
        Place("clumsy", -1),
        Place("ogre", 12, dex_mod=-1),
        Place("goblin", 12, dex_mod=2),
        Place("hero", 12, is_character=True),
    ]
    order = [place.id for place in turns.in_order(places)]
    assert order == ["hero", "goblin", "ogre", "clumsy", "late"]


def test_the_turn_goes_to_the_first_who_has_had_none_and_skips_the_defeated():
    places = [Place("a", 9, last_round=1), Place("b", 8, able=False), Place("c", 7)]
    assert turns.next_turn(places, 1) == (1, places[2])
    assert turns.next_turn(places[:2], 1) == (2, places[0])
    assert [turns.round_of_next_turn(place, 1) for place in places] == [2, 1, 1]


def test_with_nobody_able_there_is_no_next_turn():
    with pytest.raises(Refusal, match=r"turn\.nobody"):
        turns.next_turn([Place("a", 9, able=False)], 1)


def test_a_newcomer_ahead_of_the_current_turn_comes_too_late():
    assert turns.comes_too_late(Place("new", 15), Place("now", 10))
    assert not turns.comes_too_late(Place("new", 5), Place("now", 10))


def test_a_monsters_initiative_adds_its_dex():
    assert turns.monster_initiative(named("Goblin"), 2).formula == "d20+2"
