"""Characters for tests: a plain fighter, changed only where a test says so."""

from contextlib import contextmanager
from dataclasses import fields

import pytest

from rules.character import Ability, AdjustBy, Adjustment, Character, ClassLevel, Vitals
from rules.classes import find_class
from rules.derive import derive
from rules.house_rules import HouseRules
from rules.phrases import Refusal
from rules.things import Armor, ArmorKind, Kind, Thing


def hero(**facts):
    """Takes fields of Character, Vitals and HouseRules, and scores such as `dex=14`."""

    def take(kind):
        return {field.name: facts.pop(field.name) for field in fields(kind) if field.name in facts}

    house_rules = HouseRules(**take(HouseRules))
    vitals = Vitals(**{"hp": 20, **take(Vitals)})
    scores = {ability: facts.pop(ability, 10) for ability in Ability}
    plain = {"name": "Ada", "classes": levels(fighter=1), "base_hp": 20}
    return derive(Character(scores=scores, vitals=vitals, **{**plain, **facts}), house_rules)


def levels(**classes):
    return tuple(
        known.at(level) if (known := find_class(name)) else ClassLevel(name, level)
        for name, level in classes.items()
    )


def fixed(target, amount):
    return Adjustment("Fixed", target, amount, AdjustBy.SET)


def wearing(kind, ac=14, *, thing=None, **armor):
    piece = Armor(ArmorKind(kind), ac, **armor)
    return Thing(kind, kind=Kind.ARMOR, armor=piece, **{"worn": True, **(thing or {})})


def rocks(slots):
    return (Thing("Rock", quantity=slots, bulk=100),)


def codes(phrases):
    return [phrase.code for phrase in phrases]


@contextmanager
def refused(code):
    with pytest.raises(Refusal) as caught:
        yield
    assert caught.value.code == code
