import pytest

from rules import spell_effects, spell_rolls, spells
from rules.defense import Outcome
from rules.effects.catalogue import effects_of
from rules.minions import Source
from rules.spells import KnownSpell
from tests.rules.heroes import hero, levels


@pytest.mark.parametrize(("key", "aimed"), [("fire-bolt", True), ("sleep", True), ("bless", False)])
def test_a_spell_is_aimed_if_it_strikes_a_monster_or_lasts_on_one(key, aimed):
    wizard = hero(classes=levels(wizard=5))
    assert spell_rolls.is_aimed(wizard, KnownSpell(spells.find(key))) is aimed


@pytest.mark.parametrize(
    ("key", "outcome", "source"),
    [
        ("fire-bolt", Outcome.HIT, Source.ATTACK),
        ("fireball", Outcome.HIT, Source.FAILED_SAVE),
        ("fireball", Outcome.AVOIDED, Source.OTHER),
        ("magic-missile", Outcome.HIT, Source.OTHER),
    ],
)
def test_only_an_attack_or_a_failed_save_counts_as_such_against_minions(key, outcome, source):
    assert spell_rolls.source_of(spells.find(key), outcome) == source


@pytest.mark.parametrize(("key", "unrolled"), [("sleep", True), ("guiding-bolt", False)])
def test_sleep_needs_no_roll_to_hit(key, unrolled):
    effect = effects_of(f"spell:{key}")[0]
    assert spell_effects.lands_unrolled(spells.find(key), effect) is unrolled
