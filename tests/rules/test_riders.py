from dataclasses import replace

import pytest

from rules import attacks, casting, checks, damage, defense, forcing, opponents, riders, spells
from rules.character import Ability, Feature, Life
from rules.conditions import Condition
from rules.derive import derive
from rules.dice import parse
from rules.effects.catalogue import effects_of
from rules.effects.model import End, Running
from rules.effects.reading import effect_from, effects_from
from rules.effects.running import on_a_monster
from rules.phrases import Phrase
from rules.riders import OFF, ON, Ride
from rules.rolls import Edge, with_dice
from rules.spell_rolls import as_attack
from rules.spells import KnownSpell
from tests.rules.heroes import codes, hero, levels, refused

SMITE, UNDEAD, AURA = (
    "feature:divine-smite",
    "feature:divine-smite/undead",
    "feature:aura-of-protection",
)


def change(targets, mode="add", value="", **more):
    return {"targets": targets, "mode": mode, "value": value, **more}


def having(*changes, maximum=None, used=0, hero_facts=None, **effect):
    effects = effects_from([{"key": "own", "changes": list(changes), **effect}])
    own = Feature("Own", maximum=maximum, used=used, effects=effects)
    return hero(features=(own,), **(hero_facts or {}))


def punch(ride):
    return attacks.attack_by_key(ride.derived, "unarmed")


def picked(ride, *picks):
    ride = ride.picking(picks)
    ride.check(picks, punch(ride).offers)
    return ride


def paladin(**facts):
    return hero(classes=levels(paladin=6), **{"cha": 16, **facts})


def known(key, **how):
    return KnownSpell(spells.find(key), id=key, **how)


def running(source):
    return Running(effects_of(source)[0], id=source)


def test_without_chips_nothing_is_worked_out_again():
    plain = hero()
    assert Ride(plain).derived is plain


def test_a_slot_that_is_not_named_is_the_cheapest_and_a_pact_slot_before_its_equal():
    both = hero(classes=levels(paladin=5, warlock=1))
    ride = picked(Ride(both), (SMITE, ON))
    assert (list(ride.slots_for(SMITE)), ride.way(SMITE)) == (["pact", "1", "2"], "pact")
    assert ride.paid(ride.taken(punch(ride).offers), both.character).pact_slots_used == 1
    assert str(punch(picked(ride, (SMITE, "2"))).damage) == "3d8+1"


@pytest.mark.parametrize(
    ("picks", "code"),
    [
        ([("feature:rage", ON)], "rider.gone"),
        ([(UNDEAD, ON)], "rider.misfit"),
        ([(SMITE, "3")], "rider.no_slot"),
        ([(SMITE, "1"), (UNDEAD, "1")], "rider.misfit"),
    ],
)
def test_picks_that_are_refused(picks, code):
    with refused(code):
        picked(Ride(paladin()), *picks)


def test_a_chip_goes_with_the_one_that_it_needs():
    ride = picked(Ride(paladin()), (SMITE, "1"), (UNDEAD, ON), (SMITE, OFF))
    assert ride.taken(punch(ride).offers) == []


def test_a_chip_with_an_empty_counter_is_neither_offered_nor_preset():
    def ride(used):
        dice = change("damage", value="1d8")
        return Ride(having(dice, maximum=2, used=used, cost="own", chip="on"))

    assert ride(1).taken(punch(ride(1)).offers) == ["own"]
    assert ride(1).cost("own", spent=True).values["left"] == 0
    assert ride(2).open(punch(ride(2)).offers) == []
    with refused("feature.too_few"):
        picked(ride(2), ("own", ON))


def test_a_chip_says_what_it_adds_where_that_is_known():
    ride = Ride(having(change("attack", value="-5"), change("damage", value="1d6"), trigger="roll"))
    assert (ride.gains("own"), ride.cost("own")) == (["−5", "+1d6"], None)
    assert (Ride(paladin()).gains(SMITE), Ride(paladin()).cost(SMITE)) == ([], None)


def test_what_ends_by_use_is_a_chip_that_is_on():
    once = effect_from({"key": "once", "ends": "use", "changes": [change("attack", "advantage")]})
    ride = Ride(hero(running=(Running(once),)))
    assert punch(ride).test.edge == Edge.ADVANTAGE
    assert punch(ride.picking([("once", OFF)])).test.edge == Edge.NORMAL


def test_who_cannot_act_has_no_reaction():
    stunned = hero(classes=levels(rogue=5), conditions=frozenset({"stunned"}))
    assert Ride(stunned).open(damage.offers(stunned, ["weapon"])) == []


def test_only_a_reaction_that_lessens_damage_waits_for_it():
    dodge = Ride(hero(classes=levels(rogue=5))).chips["feature:uncanny-dodge"]
    assert riders.until_the_damage(dodge).effect.ends == (End.USE,)
    parry = Ride(having(change("ac", value="2"), trigger="reaction")).chips["own"]
    assert riders.until_the_damage(parry) == parry


@pytest.mark.parametrize(
    ("facts", "prepared", "offered"),
    [
        ({}, True, ["spell:shield"]),
        ({}, False, []),
        ({"exhaustion": 6}, True, []),
        ({"running": (running("spell:shield"),)}, True, []),
    ],
)
def test_shield_is_on_offer_while_it_can_be_cast(facts, prepared, offered):
    wizard = hero(classes=levels(wizard=3), **facts)
    book = [known("shield", prepared=prepared), known("bless")]
    lent = tuple(riders.of_spells(wizard, book))
    offers = defense.defense_roll(Ride(wizard, lent).derived).offers
    assert [each.effect.key for each in offers if defense.is_reaction(each)] == offered


def test_of_two_owners_auras_one_counts_and_the_stronger_is_remembered():
    me, owners = hero(life=Life.DYING, hp=0), {"a": paladin(), "b": paladin(cha=20)}
    owners["down"] = paladin(cha=30, life=Life.STABLE, hp=0)
    ride = Ride(me, tuple(riders.of_auras(me, owners, [AURA])))

    def bonus(ride):
        return checks.saving_throw(ride.derived, Ability.WIS).bonus.value

    assert (bonus(ride), bonus(ride.picking([(f"{AURA}~a", ON)]))) == (5, 3)
    assert all(map(riders.is_aura, ride.chips)) and len(ride.chips) == 2
    assert list(riders.of_auras(owners["b"], owners, [AURA])) == []


def test_what_strikes_a_target_leaves_the_attacker_alone():
    changes = change("damage", value="1d8"), change("condition.prone", "grant", when="melee")
    ride = picked(Ride(having(*changes, trigger="roll", save="str")), ("own", ON))
    assert (str(punch(ride).damage), ride.derived.conditions) == ("1d8+1", frozenset())
    (theirs,) = riders.for_the_target(ride.chips["own"]).effect.changes
    assert (theirs.targets, theirs.when) == (("condition.prone",), ())


def test_a_save_without_damage_is_offered_on_the_hits_that_it_fits():
    def offers(when):
        prone = change("condition.prone", "grant", when=when)
        return punch(Ride(having(prone, trigger="roll", save="str"))).offers

    assert (len(offers("melee")), len(offers("ranged"))) == (1, 0)


def test_a_feature_forces_a_save_with_its_own_dc_or_else_the_usual_one():
    roar = having(trigger="started", save="wis", dc="10 + prof", damage="(level)d6", half=True)
    (force,) = forcing.forces_of(roar)
    assert forcing.force_by_id(roar, force.id) == force
    assert (force.test.formula, str(force.damage)) == ("d20+12", "1d6")
    assert forcing.as_cast(roar, force.held).damage_taken(7, landed=False) == 3
    (plain,) = forcing.forces_of(having(trigger="started", save="wis"))
    assert (plain.test.formula, plain.damage) == ("d20+10", None)
    with refused("rider.gone"):
        forcing.force_by_id(roar, "force-0")


def against(lent):
    plain = hero()
    return derive(plain.character, plain.house_rules, lent=lent)


def test_what_is_on_a_monster_turns_round():
    wards = [change("saves", "advantage", when="school:evocation"), change("save.wis", "fail")]
    ward = Running(effect_from({"key": "ward", "changes": [*wards, change("ac", value="2")]}))
    on_it = on_a_monster([running("spell:bane"), running("spell:blur"), ward], {Condition.POISONED})
    test = defense.defense_roll(against(opponents.attacking(on_it)))
    assert (test.formula, test.edge) == ("d20+10 +1d4", Edge.NORMAL)
    test = defense.defense_roll(against(opponents.attacking(on_it, conditions=True)))
    assert test.edge == Edge.ADVANTAGE
    lent = opponents.saving(on_it, Ability.DEX, ["school:evocation"])
    assert defense.saving_attack(against(lent), hero().ac).dice == (20, 20, 4)
    assert [opponents.fails(on_it, each) for each in (Ability.WIS, Ability.DEX)] == [True, False]
    lent = opponents.attacked(on_it, adjacent=True)
    assert punch(Ride(against(lent))).test.edge == Edge.DISADVANTAGE
    assert opponents.armor_class(on_it, 12) == 14


def test_evasion_halves_beside_resistance():
    rogue = hero(classes=levels(rogue=7), resistances=frozenset({"fire"}))
    assert [damage.evades(rogue, each) for each in ("dex", "con")] == [True, False]
    assert damage.damage_taken(rogue, 21, "fire", evaded=True).value == 5


def test_reckless_attack_is_no_chip_of_the_defense_roll():
    assert defense.defense_roll(hero(classes=levels(barbarian=2))).offers == ()


def test_extra_dice_are_named_beside_the_penalty_die():
    test = with_dice(checks.initiative(hero(exhaustion=1)), parse("2d6-1"), Phrase("rider.extra"))
    assert test.formula == "d20−1 +2d6 −d4"
    assert codes(test.causes[1:]) == ["rider.extra", "rider.extra", "rider.penalty"]
    assert "rider.on_offer" in codes(punch(Ride(hero(classes=levels(barbarian=2)))).test.explained)


@pytest.mark.parametrize(
    ("key", "level", "formula"),
    [
        ("cure-wounds", 2, "2d8+4"),
        ("false-life", 1, "1d4+4"),
        ("burning-hands", 1, "3d6+1d4"),
        ("ray-of-frost", 0, "1d8+1"),
        ("magic-missile", 1, "3 × (1d4+1)"),
    ],
)
def test_effects_add_to_a_spells_damage_and_healing(key, level, formula):
    caster = having(
        change("healing", value="2 + slot"),
        change("spell_damage", value="1d4", when="type:fire|spell:magic-missile"),
        change("spell_damage", value="1", when="cantrip school:evocation"),
    )
    assert casting.cast_at(caster, known(key), level).formula == formula


def test_dice_that_are_added_to_a_spell_keep_their_type():
    caster = having(change("spell_damage", value="1d6 + 2", type="necrotic"))
    bolt = as_attack(caster, casting.cast_at(caster, known("guiding-bolt"), 1))
    assert bolt.typed_damage == [(parse("4d6+2"), "radiant"), (parse("1d6"), "necrotic")]


def test_darts_get_what_is_added_once():
    caster = having(change("spell_damage", value="3"))
    cast = casting.cast_at(caster, known("magic-missile"), 1)
    assert str(as_attack(caster, cast, casting.pooled([cast.dice] * 3)).damage) == "3d4+6"
    breath = casting.improvised(caster, 12, Ability.DEX, "2d6", half=True)
    assert str(as_attack(caster, replace(breath, plain=None)).damage) == "2d6"
