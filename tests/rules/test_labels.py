"""Whatever the rules can say has a sentence, and the sentence gets all its values."""

import ast
from pathlib import Path

import pytest
from django.utils import translation

import rules
from campaigns.wording import vocabulary, word
from rules.abilities import ability_label, ability_name, training_label
from rules.adjustments import TARGETS, effect_label
from rules.character import Ability, AdjustBy, Casting, Life, Training
from rules.classes import casting_label
from rules.conditions import Condition
from rules.damage import DamageType
from rules.defense import Outcome
from rules.minions import Source
from rules.phrases import Phrase
from rules.rolls import Edge
from rules.skills import Skill
from rules.vitals import life_label


def labels():
    yield from TARGETS.values()
    for choices in (Condition, DamageType, Edge, Outcome, Skill, Source):
        yield from (each.label for each in choices)
    for label, choices in [
        (ability_label, Ability),
        (ability_name, Ability),
        (casting_label, Casting),
        (effect_label, AdjustBy),
        (life_label, Life),
        (training_label, Training),
    ]:
        yield from map(label, choices)


def phrases_in_the_source():
    for path in Path(rules.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            match node:
                case ast.Call(ast.Name("Phrase" | "Refusal"), [ast.Constant(code)], keywords):
                    if code != "named":
                        yield Phrase(code, **{each.arg: 2 for each in keywords})


@pytest.mark.parametrize("language", ["en", "de"])
def test_every_phrase_of_the_rules_can_be_worded(language):
    phrases = [*labels(), *phrases_in_the_source()]
    assert {"rest.hp_full", "skill.arcana"} <= {phrase.code for phrase in phrases}
    assert [phrase.code for phrase in phrases if phrase.code not in vocabulary()] == []
    with translation.override(language):
        assert [text for text in map(word, phrases) if "%(" in text] == []
