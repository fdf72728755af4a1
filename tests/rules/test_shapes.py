from dataclasses import replace

import pytest

from campaigns.wording import word
from rules import attacks, checks, damage, healing, shapes, sorcery
from rules.attacks import attacks_of
from rules.beasts import all_beasts, beast_of
from rules.character import Ability, Feature
from rules.companions import companion, gifts_of
from rules.derive import derive
from rules.effects.model import Effect, Running
from rules.effects.reading import as_data, effect_from
from rules.forms import POLYMORPH, WILD_SHAPE
from rules.house_rules import HouseRules
from rules.skills import Skill
from rules.spell_slots import mark_slot, pools
from tests.rules.heroes import hero, levels, refused, rocks, wearing


def shaped(key, source=WILD_SHAPE, level=8, **facts):
    own = hero(classes=levels(druid=level), **facts)
    effect = effect_from(as_data(shapes.as_effect(own, source, beast_of(key))))
    return derive(replace(own.character, running=(Running(effect),)), own.house_rules)


def keys(level, source=WILD_SHAPE):
    return {each.key for each in shapes.open_to(hero(classes=levels(druid=level)), source)}


def test_the_druids_level_limits_the_challenge_swimming_and_flying():
    asked = ("wolf", "crocodile", "brown-bear", "owl", "giant-ape")
    allowed = [[key for key in asked if key in keys(level)] for level in (2, 7, 8)]
    assert allowed == [["wolf"], ["wolf", "crocodile"], ["wolf", "crocodile", "brown-bear", "owl"]]
    assert "giant-ape" in keys(7, POLYMORPH) - keys(6, POLYMORPH)
    assert shapes.wild_shape_seconds(hero(classes=levels(druid=5))) == 7200
    with refused("shape.not_open"):
        shaped("mammoth")
    with refused("catalogue.unknown"):
        beast_of("lich")


def test_a_bear_has_its_body_and_attacks_and_the_druids_mind_and_own_hp():
    bear = shaped("brown-bear", wis=18, things=(wearing("medium", 15), *rocks(10)))
    assert [bear.scores[each].value for each in (Ability.STR, Ability.WIS)] == [19, 18]
    assert (bear.size, bear.speed.value, bear.carrying.used.value) == ("large", 40, 0)
    assert (bear.form.hp, bear.max_hp.value, bear.hit_points) == (34, 20, (34, 34))
    bite = attacks.attacks_of(bear)[0]
    assert (word(bite.label), str(bite.damage), bite.count) == ("Bite", "1d8+4", 1)
    assert checks.skill_check(bear, Skill.PERCEPTION).bonus.value == 4
    assert word(checks.barred_by(bear, spell=True)) == "Brown Bear"
    assert word(bear.form.beast.moves) == "climbs 30 ft"
    assert shapes.own_self(bear).speed.value == 30
    assert (
        checks.barred_by(
            shaped("wolf", level=18, features=(Feature("Beast Spells", "beast-spells"),)),
            spell=True,
        )
        is None
    )


def test_what_a_beast_picks_up_goes_by_its_own_strength():
    cat = shaped("cat", things=rocks(10))
    laden = derive(replace(cat.character, things=rocks(13)), cat.house_rules)
    assert (laden.carrying.used.value, laden.carrying.limit.value) == (300, 6)


def test_polymorph_takes_the_mind_and_the_training_too():
    ape = shaped("giant-ape", POLYMORPH, wis=18, saves=frozenset({Ability.WIS}))
    assert (checks.saving_throw(ape, Ability.WIS).bonus.value, ape.level) == (1, 8)


@pytest.mark.parametrize(
    ("amount", "form_hp", "own_hp", "exhaustion"),
    [(2, 11, 20, 0), (7, 6, 20, 0), (13, None, 20, 0), (18, None, 15, 0), (33, None, 0, 1)],
)
def test_temporary_hp_go_first_then_the_beasts_then_ones_own(amount, form_hp, own_hp, exhaustion):
    wolf = shaped("wolf", temp_hp=2)
    after = wolf.with_vitals(damage.take_damage(wolf, amount).vitals)
    assert (after.form and after.form.hp, after.vitals.hp) == (form_hp, own_hp)
    assert after.vitals.exhaustion == exhaustion


def test_exhaustion_halves_the_beasts_hp_too_and_healing_goes_to_the_beast():
    wolf = shaped("wolf", exhaustion=4, hp=3, form_wounds=4)
    assert wolf.hit_points == (1, 5)
    assert wolf.with_vitals(healing.heal(wolf, 9, ()).vitals).hit_points == (5, 5)
    assert wolf.with_vitals(damage.take_damage(wolf, 2).vitals).hit_points == (2, 10)


def test_every_beast_makes_a_companion_with_its_own_figures():
    for beast in all_beasts().values():
        derived = derive(companion(beast, "Pet"), HouseRules())
        assert (derived.ac.value, derived.max_hp.value) == (beast.monster.ac, beast.monster.max_hp)
        bonuses = [each.test.bonus.value for each in attacks.attacks_of(derived)[:-1]]
        assert bonuses == [each.bonus for each in beast.monster.attacks]


def sorcerer(used=0, **facts):
    points = Feature("Sorcery Points", sorcery.POINTS, used=used)
    return hero(classes=levels(sorcerer=6), features=(points,), **facts)


def test_points_give_back_a_spent_slot_or_make_one_even_of_a_level_not_had():
    back = sorcery.to_slot(sorcerer(slots_used={1: 2}), 1)
    assert (pools(back)["1"].left, back.slots_made, back.features[0].used) == (3, {}, 2)
    made = sorcery.to_slot(sorcerer(), 4)
    assert (pools(made)["4"].left, pools(mark_slot(made, "4", 1))["4"].left) == (1, 0)
    with refused("feature.too_few"):
        sorcery.to_slot(sorcerer(), 5)
    with refused("slot.unknown"):
        sorcery.to_slot(sorcerer(), 6)


def test_a_slot_gives_its_level_in_points_up_to_the_maximum():
    assert [sorcery.to_points(sorcerer(n), "3").features[0].used for n in (5, 1)] == [2, 0]
    with refused("effect.no_counter"):
        sorcery.to_points(hero(classes=levels(wizard=3)), "1")


def test_a_beast_is_chosen_by_its_attacks_and_a_companion_keeps_its_gifts():
    bear, owl = beast_of("black-bear"), beast_of("owl")
    assert [figures for _label, figures in bear.strikes] == ["+3 (1d6+2)", "+3 (2d4+2)"]
    assert [label.code for label, _effects in gifts_of(bear)] == ["beast.climb", "beast.attacks"]
    assert [label.values for label, _effects in gifts_of(owl)] == [{"feet": 60}]
    assert str(attacks_of(hero(str=3))[-1].damage) == "0"


def test_a_monster_becomes_a_beast_of_its_own_challenge_at_most():
    beasts = shapes.open_to_a_monster("1/4")
    assert (str(beasts[0].challenge), str(beasts[-1].challenge)) == ("0", "1/4")
    assert shapes.open_to_a_monster("")[-1].key == "tyrannosaurus-rex"


def test_a_druid_can_change_again_but_not_out_of_a_polymorph():
    gifted = {"features": (Feature("Wild Shape", "wild-shape"),)}
    assert shapes.can_wild_shape(shaped("wolf", **gifted))
    assert not shapes.can_wild_shape(shaped("wolf", POLYMORPH, **gifted))
    assert not shapes.can_wild_shape(hero())


def test_a_polymorph_waits_until_its_beast_is_chosen():
    cast = Running(Effect(key=POLYMORPH))
    assert shapes.awaiting(hero(running=(cast,))) == cast
    assert shapes.awaiting(shaped("wolf", POLYMORPH)) is None


@pytest.mark.parametrize(
    ("key", "expected"),
    [
        ("black-bear", [(1, "Claws"), (1, "Bite")]),
        ("ape", [(2, ""), (1, "")]),
        ("giant-scorpion", [(2, "Sting"), (1, "2 × Claw")]),
        ("wolf", [(1, "")]),
    ],
)
def test_a_multiattack_says_how_often_each_attack_is_made(key, expected):
    pet = derive(companion(beast_of(key), beast_of(key).monster.name_de), HouseRules())
    for derived in (shaped(key, POLYMORPH), pet):
        found = [each for each in attacks_of(derived) if each.key != "unarmed"]
        assert [(each.count, word(each.along)) for each in found] == expected
