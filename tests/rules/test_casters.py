"""Whole characters, against values worked by hand from the SRD."""

from dataclasses import replace

import pytest

from rules import casting, checks
from rules.attacks import attacks_of
from rules.character import Ability, Casting, ClassLevel
from rules.spell_slots import pools
from rules.spells import KnownSpell, find
from rules.spells_known import allowances
from tests.rules.heroes import hero, levels
from tests.rules.things import item


def casters(derived):
    return [(each.dc.value, checks.spell_attack(derived, each).formula) for each in derived.casters]


def slots(derived):
    return {key: (pool.level, pool.maximum) for key, pool in pools(derived.character).items()}


def limits(derived):
    return [(each.most_cantrips, each.most_spells) for each in allowances(derived, [])]


def dice(derived, key):
    known = KnownSpell(find(key))
    return casting.cast_at(derived, known, casting.way_to_cast(derived, known).level).formula


def weapons(derived):
    return [(each.test.formula, str(each.damage)) for each in attacks_of(derived)]


def test_a_fighter_3_warlock_2():
    derived = hero(
        classes=levels(fighter=3, warlock=2),
        things=(item("longsword", worn=True), item("shield", worn=True)),
        weapon_training=frozenset({"martial"}),
        armor_training=frozenset({"shield"}),
        **{"str": 16, "cha": 14, "exhaustion": 2},
    )
    assert weapons(derived) == [("d20+6 −d6", "1d8+3"), ("d20+6 −d6", "4")]
    assert casters(derived) == [(13, "d20+5 −d6")]
    assert slots(derived) == {"pact": (1, 2)}
    assert limits(derived) == [(2, 3)]
    assert dice(derived, "eldritch-blast") == "2 × 1d10"


def test_a_sorcerer_5_warlock_3():
    derived = hero(classes=levels(sorcerer=5, warlock=3), cha=18)
    assert casters(derived) == [(15, "d20+7"), (15, "d20+7")]
    assert slots(derived) == {"1": (1, 4), "2": (2, 3), "3": (3, 2), "pact": (2, 2)}
    assert limits(derived) == [(5, 6), (2, 4)]
    assert (dice(derived, "fire-bolt"), dice(derived, "shatter")) == ("2d10", "3d8")


def test_a_wizard_20():
    derived = hero(
        classes=levels(wizard=20),
        things=(item("dagger", worn=True),),
        weapon_training=frozenset({"dagger"}),
        **{"str": 8, "dex": 14, "int": 20},
    )
    assert weapons(derived) == [("d20+8", "1d4+2"), ("d20+5", "0")]
    assert casters(derived) == [(19, "d20+11")]
    assert [count for _level, count in slots(derived).values()] == [4, 3, 3, 3, 3, 2, 2, 1, 1]
    assert limits(derived) == [(5, 25)]
    assert (dice(derived, "fire-bolt"), dice(derived, "meteor-swarm")) == ("4d10", "40d6")


def test_a_homebrew_half_caster_9():
    smith = ClassLevel("Runesmith", 9, casting=Casting.HALF, spell_ability=Ability.CON)
    derived = hero(classes=(smith,), con=16)
    assert casters(derived) == [(15, "d20+7")]
    assert slots(derived) == {"1": (1, 4), "2": (2, 3), "3": (3, 2)}
    assert limits(derived) == [(None, None)]
    assert dice(derived, "cure-wounds") == "1d8+3"


@pytest.mark.parametrize(("level", "cha", "most"), [(1, 16, 0), (5, 16, 5), (2, 6, 1)])
def test_a_paladin_prepares_from_level_2_on_and_at_least_one_spell(level, cha, most):
    assert limits(hero(classes=levels(paladin=level), cha=cha)) == [(None, most)]


def test_each_class_counts_its_own_spells_but_not_the_unprepared_or_the_innate():
    book = [KnownSpell(find(key)) for key in ("guidance", "bless", "hellish-rebuke")]
    book += [KnownSpell(find("bane"), prepared=False)]
    book += [KnownSpell(replace(find("darkness"), ability="cha"))]
    counted = allowances(hero(classes=levels(cleric=1, warlock=1)), book)
    assert [(e.prepares, e.cantrips, e.spells) for e in counted] == [(True, 1, 1), (False, 0, 1)]
