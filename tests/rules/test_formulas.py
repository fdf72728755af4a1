import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.effects import catalogue, formula
from rules.effects.reading import as_data, effect_from, effects_from
from rules.phrases import Refusal
from tests.rules.heroes import refused


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("2 + prof * 3", "11"),
        ("-5", "−5"),
        ("−1d4", "−1d4"),
        ("2W6 + WIS", "2d6+4"),
        ("d6 - d4", "1d6−1d4"),
        ("((rogue + 1) / 2)d6", "4d6"),
        ("min(rogue, 5)d(2 * wis)", "5d8"),
        ("1 + (rogue >= 5) + (rogue >= 11)", "2"),
        ("max(1, druid) + (druid)d6", "1"),
        ("7 / druid", "0"),
        ("9999 * 9999", "9999"),
        ("9999d9999", "100d1000"),
    ],
)
def test_a_formula_comes_to(text, value):
    assert str(formula.work_out(text, {"prof": 3, "rogue": 7, "wis": 4})) == value


def change(**fields):
    return {"changes": [{"targets": "damage", "mode": "add", "value": "1", **fields}]}


@pytest.mark.parametrize(
    ("data", "code"),
    [
        *(
            (change(value=text), "formula.unreadable")
            for text in ("", "2 +", "(1", "1 2", "min 1", "1/0", "d0", "2**3", "a.b", "(" * 99)
        ),
        (change(value="1+" * 70), "formula.too_long"),
        (change(value="__import__"), "formula.unknown_name"),
        (change(value="2 * 1d6"), "formula.dice_only_added"),
        (change(targets="ac", value="1d6"), "formula.no_dice_here"),
        (change(targets="str", value="dex"), "formula.circular"),
        (change(targets="proficiency", value="prof"), "formula.circular"),
        (change(targets="speed", mode="resist"), "effect.wrong_mode"),
        (change(targets=""), "effect.incomplete"),
        (change(mode="note"), "effect.incomplete"),
        *(
            (change(**{name: "luck"}), "effect.unknown")
            for name in ("targets", "mode", "when", "type", "other")
        ),
        *(({"seconds": each}, "effect.unknown") for each in (-1, True, "6", 10**9)),
        ({"changes": "all"}, "effect.unknown"),
        ([], "effect.unknown"),
        ({"changes": change()["changes"] * 25}, "effect.too_many"),
    ],
)
def test_a_faulty_effect_is_refused(data, code):
    with refused(code):
        effect_from(data)


@given(st.text("0123456789d+-*/(), >=minaxprof", max_size=20))
def test_any_text_is_worked_out_or_refused(text):
    try:
        assert abs(formula.work_out(text, {"prof": 2}).modifier) <= 9999
    except Refusal as refusal:
        assert refusal.code.startswith("formula.")


@pytest.mark.parametrize("kind", ["feature", "spell", "item", "condition"])
def test_each_effect_of_the_catalogue_is_sound_and_can_be_stored(kind):
    assert catalogue.keys_of(kind)
    for key in catalogue.keys_of(kind):
        effects = catalogue.effects_of(f"{kind}:{key}")
        assert len({each.key for each in effects}) == len(effects), key
        assert effects_from(list(map(as_data, effects))) == effects
