import random

import pytest

from sheets.table.chronicle.merging import merged


@pytest.mark.parametrize(
    ("base", "theirs", "mine", "both"),
    [
        ("a\nb\nc", "A\nb\nc", "a\nb\nC", "A\nb\nC"),
        ("a", "a\nb", "a\nc", "a\nb\nc"),
        ("", "b", "c", "b\nc"),
        ("a", "a\nb", "a\nb\nc", "a\nb\nc"),
        ("Mara rows.", "Old Mara rows.", "Mara rows. She lies.", "Old Mara rows. She lies."),
        ("She rows.", "She rows. Tall.", "She rows. Rich.", "She rows. Tall. Rich."),
        ("He is tall.", "He is short.", "He is huge.", "He is short.\nHe is huge."),
        ("a\nb\nc", "a\nc", "a\nb and more\nc", "a\nb and more\nc"),
        ("a\nb\nc", "a\nc", "a\nb\nc\nd", "a\nc\nd"),
        ("a", "b", "b", "b"),
        ("a\nb", "", "a\nb\nc", "c"),
    ],
)
def test_two_edits_are_joined(base, theirs, mine, both):
    assert merged(base, theirs, mine) == both


def test_no_word_that_either_wrote_or_both_kept_is_ever_lost_or_glued_to_another():
    dice = random.Random(21)

    def edited(words, mark):
        words = list(words)
        for number in range(dice.randint(1, 4)):
            at = dice.randint(0, len(words))
            new = [f"{mark}{number}{dice.choice(GAPS)}"] * dice.randint(0, 1)
            words[at : at + dice.randint(0, 2)] = new
        return "".join(words).strip()

    GAPS = [" ", " ", "\n", "\n\n"]
    for _ in range(1500):
        base = [f"w{number}{dice.choice(GAPS)}" for number in range(dice.randint(0, 9))]
        theirs, mine, text = edited(base, "t"), edited(base, "m"), "".join(base).strip()
        old, one, other = (set(each.split()) for each in (text, theirs, mine))
        result = set(merged(text, theirs, mine).split())
        assert ((one | other) - old) | (one & other) <= result <= one | other, (text, theirs, mine)


def test_texts_too_unlike_to_compare_both_stay():
    base, theirs, mine = ("\n".join(f"{mark}{n}" for n in range(400)) for mark in "btm")
    assert merged(base, theirs, mine) == f"{theirs}\n{mine}"
