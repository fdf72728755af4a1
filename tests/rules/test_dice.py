import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.criticals import critical_dice
from rules.dice import parse
from rules.minions import Source, strike_minions
from rules.phrases import Phrase, Refusal
from tests.rules.heroes import refused


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("2d6+1d4+3", "2d6+1d4+3"),
        (" 2 W6 − 1 ", "2d6−1"),
        ("D20-w4+2+3", "1d20−1d4+5"),
        ("-d4", "−1d4"),
        ("7", "7"),
        ("0", "0"),
        ("100d1000", "100d1000"),
    ],
)
def test_dice_are_read_as_people_write_them(text, written):
    assert str(parse(text)) == written


@pytest.mark.parametrize(
    "text", ["", "d", "2d", "2d6+", "1 2", "2d6d6", "0d6", "1d0", "1.5", "2d6++1", "²", "٣", "axe"]
)
def test_nonsense_is_refused(text):
    with refused("dice.unreadable"):
        parse(text)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("60d6+41d4", "dice.too_many"),
        ("9" * 150 + "d6", "dice.too_many"),
        ("d1001", "dice.too_many_sides"),
        ("1+" * 100 + "1", "dice.too_long"),
        ("d6-10000", "dice.number_too_large"),
    ],
)
def test_each_limit_has_its_own_refusal(text, code):
    with refused(code):
        parse(text)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.text("0123dW+-− ", max_size=10))
def test_whatever_is_accepted_reads_back_the_same(text):
    try:
        dice = parse(text)
    except Refusal:
        return
    assert parse(str(dice)) == dice


def test_faces_add_up_in_the_order_of_the_sides():
    dice = parse("2d6-1d4+3")
    assert dice.sides == (6, 6, 4)
    assert dice.arithmetic([6, 2, 4]) == Phrase("dice.sum", sum="6 + 2 − 4 + 3", total=7)


@pytest.mark.parametrize(
    ("faces", "code"),
    [([3], "dice.wrong_count"), ([3, 5], "dice.no_such_face"), ([0, 1], "dice.no_such_face")],
)
def test_faces_that_the_dice_cannot_show_are_refused(faces, code):
    with refused(code):
        parse("d6+d4").total(faces)


def test_a_critical_hit_doubles_the_dice_and_a_megacrit_leaves_none_to_roll():
    assert str(critical_dice(parse("2d6+1d4+4"), mega=False)) == "4d6+2d4+4"
    assert str(critical_dice(parse("2d6+1d4+4"), mega=True)) == "36"


def test_a_megacrit_takes_off_as_little_as_it_can():
    assert critical_dice(parse("1d8-1d4"), mega=True) == parse("14")


def test_overkill_tells_its_chain():
    assert strike_minions(5, 18, Source.ATTACK, 6).told == Phrase(
        "minion.fall", chain=(18, 13, 8, 3), count=4
    )
    assert strike_minions(5, 4, Source.OTHER).told == Phrase("minion.none_fall")
