import re

import pytest
from django.utils import translation

from campaigns.wording import vocabulary, word
from rules.effects import catalogue, terms
from rules.effects.describing import described, duration, target_label, when_label
from rules.effects.model import End, Mode, Reach, Trigger
from rules.effects.reading import effect_from


def words(effect, **numbers):
    return [word(each) for each in described(effect, numbers)]


def test_rage_in_plain_words():
    said = words(catalogue.effects_of("feature:rage")[0], rage_damage_bonus=2)
    assert said[0] == "Weapon damage: +2 (melee, with STR, not: in heavy armor)."
    assert said[-1].startswith("Use: is cast or switched on, costs 1 × Rage, one minute")


def test_a_formula_stays_a_formula_until_its_names_are_known():
    note = {"targets": "ac", "mode": "note", "note": "Mind it", "when": "type:fire|school:any"}
    effect = effect_from(
        {"save": "dex", "damage": "(level)d6", "damage_type": "fire", "changes": [note]}
    )
    assert words(effect) == [
        "AC: Mind it (type: Fire or school: Any).",
        "A saving attack against DEX.",
        "Damage if it lands: (level)d6, Fire.",
    ]
    assert "3d6" in words(effect, level=3)[-1]


def test_a_duration_takes_the_largest_unit_that_fits():
    said = [word(duration(seconds)) for seconds in (6, 7, 54, 600, 7200, 86_400)]
    assert said == ["one round", "2 rounds", "9 rounds", "10 minutes", "2 hours", "one day"]


def test_every_term_has_a_label():
    codes = [each.code for each in (*map(target_label, terms.MODES), *map(when_label, terms.FACTS))]
    for topic, options in {
        "described.mode": Mode,
        "trigger": Trigger,
        "reach": Reach,
        "end": End,
    }.items():
        codes += (f"{topic}.{each}" for each in options)
    assert set(codes) - set(vocabulary()) == set()


@pytest.mark.parametrize("language", ["en", "de"])
def test_every_effect_of_the_catalogue_can_be_described(language):
    for kind in ("feature", "spell", "item", "condition"):
        for key in catalogue.keys_of(kind):
            for effect in catalogue.effects_of(f"{kind}:{key}"):
                with translation.override(language):
                    text = " ".join(words(effect))
                assert text and not re.search(r"%\(|\b(described|fact|target|trait)\.\w", text), key
