import pytest

from campaigns.wording import word
from rules import checks, comparison, levelling, wearing
from rules.adjustments import described, is_resizing, resized
from rules.character import Ability, Adjustment
from rules.conditions import Condition, effects
from rules.things import Boon, Thing
from tests.rules.heroes import codes, hero, levels, refused


def test_the_next_level_needs_the_xp_of_the_table():
    assert [levelling.xp_for_next(level) for level in (1, 4, 19, 20)] == [300, 6500, 355_000, None]


def test_xp_never_fall_below_nothing():
    assert levelling.xp_after("Ada", 100, -100) == 0
    with refused("level.xp_range"):
        levelling.xp_after("Ada", 100, -101)


def test_the_average_of_a_hit_die_rounds_up_and_a_level_adds_at_least_one_hp():
    assert [levelling.average(sides) for sides in (6, 8, 10, 12)] == [4, 5, 6, 7]
    assert [levelling.base_hp_gained(hero(con=con), 1) for con in (6, 10)] == [3, 1]


def test_a_level_raises_a_score_to_20_at_most():
    character = hero(str=19).character
    assert levelling.improved(character, [Ability.STR]).scores[Ability.STR] == 20
    with refused("level.score_capped"):
        levelling.improved(character, [Ability.STR, Ability.STR])


@pytest.mark.parametrize(
    ("name", "level", "told"),
    [
        ("fighter", 4, ["level.improvement"]),
        ("fighter", 5, ["level.features"]),
        ("fighter", 7, ["level.subclass_feature"]),
        ("homebrew", 4, []),
    ],
)
def test_a_level_names_what_it_brings_besides_numbers(name, level, told):
    before, after = (hero(classes=levels(**{name: n})).character for n in (level - 1, level))
    assert codes(levelling.news(before, after, after.classes[0])) == told


def test_a_comparison_names_only_the_numbers_that_moved():
    before = hero(classes=levels(wizard=4))
    after = hero(classes=levels(wizard=4, warlock=1))
    assert list(map(word, comparison.changes(before, after))) == [
        "Proficiency bonus: +2 → +3.",
        "Pact slots: now 1 × level 1.",
        "Spell save DC (Wizard): 10 → 11.",
        "Spell save DC (Warlock): now 11.",
    ]


def test_a_roll_is_found_by_its_name_and_nonsense_is_refused():
    derived = hero(dex=14, saves=frozenset({Ability.DEX}))
    names = ("initiative", "check.dex", "save.dex", "skill.stealth", "skill.arcana")
    assert [checks.named_test(derived, name).bonus.value for name in names] == [2, 2, 4, 2, 0]
    with refused("roll.unknown"):
        checks.named_test(derived, "save.stealth")


def test_a_condition_lists_what_the_sheet_applies():
    assert word(effects(Condition.POISONED)) == "disadvantage on checks, disadvantage on attacks"
    assert effects(Condition.CHARMED) == []


def test_an_adjustment_describes_itself_and_only_the_spell_counts_as_resizing():
    assert word(described("str", "at_least", 19)) == "STR ≥ 19"
    assert is_resizing(resized(-1))
    assert not is_resizing(Adjustment("Curse", "size", -1))


def test_a_thing_is_wearable_for_as_long_as_it_has_magic():
    assert wearing.settled(Thing("Stone", worn=True, boons=(Boon("ac", 1),))).worn
    assert wearing.settled(Thing("Stone", worn=True, attuned=True)) == Thing("Stone")


def test_a_level_is_due_from_its_xp_on_and_never_past_the_last():
    due = [levelling.is_due(level, xp) for level, xp in ((1, 299), (1, 300), (20, 10**6))]
    assert due == [False, True, False]
