"""Features that reroll, steady, heal or pay for a spell."""

from dataclasses import replace

import pytest

from campaigns.wording import word
from rules import attacks, casting, checks, damage, defense, last_stand, preserving, rests
from rules.catalogue import make
from rules.character import Feature
from rules.effects import running
from rules.effects.catalogue import effects_of
from rules.effects.describing import described
from rules.phrases import Refusal
from rules.rolls import Edge
from rules.spells import KnownSpell, find
from tests.rules.effect_cases import with_running
from tests.rules.heroes import hero, levels
from tests.rules.test_srd_features import having, of


def test_great_weapon_fighting_rerolls_only_with_both_hands():
    sword = (replace(make("longsword"), id="s", worn=True),)
    derived = hero(things=sword, features=having("Great Weapon Fighting"))
    assert [attacks.attack_by_key(derived, key).reroll for key in ("s", "s-both")] == [0, 2]


def test_a_halfling_rerolls_a_check_but_no_defense_roll():
    halfling = hero(species="Halfling")
    assert (checks.initiative(halfling).reroll, defense.defense_roll(halfling).reroll) == (1, 0)


@pytest.mark.parametrize(
    ("condition", "edge"),
    [("blinded", Edge.NORMAL), ("invisible", Edge.ADVANTAGE), ("stunned", Edge.DISADVANTAGE)],
)
def test_the_elusive_defend_without_disadvantage_while_they_can_act(condition, edge):
    rogue = hero(classes=levels(rogue=18), conditions=frozenset({condition}))
    test = defense.defense_roll(rogue, attacker=Edge.ADVANTAGE)
    assert test.edge == edge
    assert ("Elusive" in word(test.notes)) == (condition != "stunned")


def test_supreme_healing_leaves_nothing_to_roll_and_heals_the_healer():
    cleric = hero(classes=of("Cleric", 17, "Life"), wis=18)
    cast = casting.cast_at(cleric, KnownSpell(find("cure-wounds")), 2)
    assert (cast.formula, casting.healer_gains(cleric, cast).value) == ("24", 4)


@pytest.mark.parametrize(("amount", "asks"), [(19, False), (20, True), (39, True), (40, False)])
def test_relentless_rage_asks_for_its_save_only_at_a_fall(amount, asks):
    tried = Feature("Relentless Rage", "relentless-rage", used=2, id="r")
    calm = hero(classes=levels(barbarian=11), features=(tried,))
    stand = last_stand.against(with_running(calm, "Rage"), amount)
    assert bool(stand) == asks and not last_stand.against(calm, amount)
    assert last_stand.tried_since_resting(calm) == [tried]
    if stand:
        assert (stand.save(calm).dc, stand.tried.used) == (20, 3)
        assert damage.take_damage(calm, amount, stand=stand.label).vitals.hp == 1


def test_preserve_life_proposes_even_shares_up_to_half_the_maximum():
    assert preserving.proposed(25, {"a": 30, "b": 3, "c": 20}) == {"a": 11, "b": 3, "c": 11}
    cleric = hero(classes=levels(cleric=2))
    preserving.check_shares(cleric, [(hero(hp=4), 6), (hero(hp=1), 4)])
    for shares in ([], [(hero(hp=4), 7)], [(hero(hp=4), 6), (hero(hp=1), 5)]):
        with pytest.raises(Refusal):
            preserving.check_shares(cleric, shares)


def test_the_song_of_rest_has_no_button_and_nothing_for_the_unhurt():
    bard = hero(classes=levels(bard=2))
    assert "feature:song-of-rest" not in [each.effect.key for each in running.to_start(bard)]
    assert rests.besides_a_hit_die(bard) == []


def test_healing_is_described():
    (effect,) = effects_of("feature:second-wind")
    assert word(described(effect, {"class_level": 3})[0]) == "Heals 1d10+3 HP."


def test_what_is_only_paid_for_names_no_state():
    sorcerer = hero(classes=levels(sorcerer=3), features=having("Subtle Spell"))
    states = {
        h.effect.key: running.before_starting(sorcerer, h) for h in running.to_start(sorcerer)
    }
    assert (states["feature:subtle-spell"], states["action:dodge"]) == ("", "0")


def ways(derived, key, **facts):
    found = casting.ways_to_cast(derived, KnownSpell(find(key), **facts))
    return [(way.key, way.level, bool(way.counter)) for way in found if way.key != casting.FREE]


def test_a_feature_sets_the_terms_for_its_spell():
    own = (*having("Armor of Shadows", "Mire the Mind"), Feature("Arcanum", "mystic-arcanum-6"))
    warlock = hero(classes=levels(warlock=11), features=own)
    assert ways(warlock, "mage-armor", granted=True) == [("feature", 1, False)]
    assert ways(warlock, "mage-armor") == [("feature", 1, False), ("pact", 5, False)]
    assert ways(warlock, "slow", granted=True) == [("pact", 5, True)]
    assert ways(warlock, "slow") == ways(warlock, "bane") == [("pact", 5, False)]
    both = hero(classes=levels(warlock=5, wizard=5), features=own)
    assert ways(both, "slow", granted=True) == [("pact", 3, True)]
    assert ways(warlock, "eyebite") == [("feature", 6, True)]
    assert ways(warlock, "eyebite", class_name="Wizard") == []
    paid = casting.pay(
        warlock, casting.way_to_cast(warlock, KnownSpell(find("slow"), granted=True))
    )
    assert (paid.pact_slots_used, [each.used for each in paid.features]) == (1, [0, 1, 0])
