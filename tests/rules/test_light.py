from dataclasses import replace

import pytest

from rules import checks, clock, flames, forms, lights
from rules.character import Feature
from rules.clock import HOUR
from rules.derive import derive
from rules.effects.catalogue import effects_of
from rules.effects.model import Effect, Running
from rules.effects.reading import effect_from
from rules.lights import Light
from rules.phrases import Refusal, named
from rules.senses import in_daylight
from rules.sight import Lighting
from rules.skills import Skill
from rules.stacks import added
from tests.rules.heroes import hero
from tests.rules.things import item

TORCH, GLIMMER = Light(named("Torch"), 20, 20), Light(named("Glimmer"), 0, 10)


def lit(key, fuel):
    return item(key, flame="lit", fuel=fuel)


def sack(*contents):
    return replace(item("sack"), contents=contents)


def states(things):
    return [(each.key, each.quantity, each.flame, each.fuel) for each in things]


@pytest.mark.parametrize(
    ("key", "reach", "hours"),
    [
        ("candle", ("light.reach", 5, 5), 1),
        ("torch", ("light.reach", 20, 20), 1),
        ("lamp", ("light.reach", 15, 30), 6),
        ("lantern-hooded", ("light.reach", 30, 30), 6),
        ("lantern-bullseye", ("light.cone", 60, 60), 6),
    ],
)
def test_each_source_has_its_reach_and_time(key, reach, hours):
    thing = item(key)
    (light,) = lights.of_things(flames.light((thing, item("oil")), thing)[0])
    assert (light.reach.code, light.bright, light.dim, light.seconds) == (*reach, hours * HOUR)


def test_one_torch_of_a_stack_leaves_its_bag_and_joins_no_other():
    stack = item("torch", 3)
    (bag, torch), _lit = flames.light((sack(stack),), stack)
    assert states([*bag.contents, torch]) == [("torch", 2, "", 0), ("torch", 1, "lit", HOUR)]
    assert len(added((torch,), torch)) == 2


def test_a_light_that_is_put_out_keeps_its_time_and_is_the_next_to_be_lit():
    whole, used = lit("torch", HOUR), lit("torch", 1200)
    things = flames.put_out(flames.put_out((item("torch"), whole, used), whole), used)
    assert states(flames.to_light(things)) == [("torch", 1, "", 1200), ("torch", 2, "", 0)]


def test_a_burnt_out_torch_is_gone_and_a_lantern_is_empty():
    things, dead = flames.burn((lit("torch", 60), lit("lamp", 50), lit("candle", 61)), 60)
    assert states(things) == [("lamp", 1, "", 0), ("candle", 1, "lit", 1)]
    assert [each.key for each in dead] == ["torch", "lamp"]


def test_a_stowed_flame_goes_out():
    (bag,), stowed = flames.smothered((sack(sack(lit("torch", 90))),))
    assert (states(bag.contents[0].contents), len(stowed)) == ([("torch", 1, "", 90)], 1)
    with pytest.raises(Refusal, match="one_each"):
        flames.smothered((replace(lit("torch", 90), quantity=2),))


def test_oil_adds_to_what_is_left_and_a_hood_leaves_a_glimmer():
    lantern = lit("lantern-hooded", 600)
    things, filled = flames.fill((lantern, item("oil", 2)), lantern)
    assert states(things) == [("lantern-hooded", 1, "lit", 6 * HOUR + 600), ("oil", 1, "", 0)]
    (light,) = lights.of_things(flames.with_hood(things, filled, down=True))
    assert (light.reach.code, light.bright, light.dim) == ("light.dim_reach", 0, 5)


@pytest.mark.parametrize(
    ("act", "thing", "code"),
    [
        (flames.light, item("crowbar"), "no_source"),
        (flames.light, lit("torch", 5), "burns"),
        (flames.light, item("lamp"), "no_oil"),
        (flames.fill, item("torch"), "no_room"),
        (flames.fill, lit("lamp", HOUR + 1), "no_room"),
        (flames.put_out, item("torch"), "is_out"),
        (lambda *given: flames.with_hood(*given, down=True), lit("lamp", 5), "no_hood"),
    ],
)
def test_what_cannot_be_done_is_refused(act, thing, code):
    with pytest.raises(Refusal, match=code):
        act((thing,), thing)


def test_only_the_last_flame_warns_and_the_next_is_of_its_kind_and_no_stub():
    low, spare = lit("candle", 600), item("candle")
    things = (low, item("torch"), item("candle", fuel=30), spare)
    assert (flames.dying_down(things), flames.next_after(low, things)) == (low, spare)
    assert flames.dying_down((*things, lit("torch", 601))) is None


def test_the_reserve_counts_oil_only_with_something_to_burn_it_in():
    things = (lit("torch", 600), sack(item("torch", 2), item("oil", 4)))
    assert flames.reserve(things) == {"torch": 2 * HOUR + 600}
    total = flames.reserve((*things, item("lamp"))).total()
    assert clock.span_in_hours(total).values == {"count": 26}


def test_spells_and_glowing_items_shed_light_but_not_from_within_a_beast():
    glow = effect_from({"changes": [{"targets": "dim_light", "mode": "set", "value": "15"}]})
    things = (lit("torch", 90), item("dagger", worn=True, magical=True, effects=(glow,)))
    spell = Running(effects_of("spell:daylight")[0], 300, "spell")
    own = replace(hero().character, things=things, running=(spell,), reviewed=False)
    own = replace(own, features=(Feature("Second sun", effects=effects_of("spell:light")),))
    shed = [(each.bright, each.dim, each.seconds) for each in lights.of_character(own)]
    assert shed == [(20, 20, 90), (60, 60, 300), (0, 15, 0)]
    wolf = replace(own, running=(spell, Running(Effect(key=forms.POLYMORPH, form="wolf"))))
    assert [each.bright for each in lights.of_character(wolf)] == [60]


LOW_LIGHT, DARKVISION = {"species_darkvision": True}, {"other_darkvision": 60}
TRUESIGHT = {"running": (Running(effects_of("spell:true-seeing")[0]),)}


@pytest.mark.parametrize(
    ("place", "shed", "eyes", "view", "feet", "penalty"),
    [
        ("dim", [], {}, "poor", None, 5),
        ("dim", [GLIMMER], LOW_LIGHT, "clear_to", 30, 0),
        ("dim", [], DARKVISION, "clear_to", 60, 0),
        ("dark", [], {}, "none", None, 5),
        ("dark", [], LOW_LIGHT, "none", None, 5),
        ("dark", [], DARKVISION, "poor_to", 60, 5),
        ("dark", [], TRUESIGHT, "clear_to", 120, 0),
        ("dark", [GLIMMER], {}, "poor_to", 10, 5),
        ("dark", [GLIMMER], LOW_LIGHT, "clear_to", 10, 0),
        ("dark", [GLIMMER, TORCH], {}, "lit", None, 0),
    ],
)
def test_sight_and_perception_follow_the_place_the_lights_and_the_eyes(
    place, shed, eyes, view, feet, penalty
):
    usual = hero()
    character = replace(usual.character, **eyes, lighting=lights.lighting(place, shed))
    derived = derive(character, usual.house_rules)
    assert Lighting(place).label.code == f"lighting.{place}"
    said = lights.view(character, derived.effects, place, shed)
    assert (said.code, said.values.get("feet")) == (f"sight.{view}", feet)
    by_ear = derived.choosing({"lighting:poor": None, "lighting:none": None})
    scores = [
        checks.passive_score(each, Skill.PERCEPTION).value
        for each in (derived, by_ear, in_daylight(derived), usual)
    ]
    assert scores == [scores[-1] - penalty, *[scores[-1]] * 3]
