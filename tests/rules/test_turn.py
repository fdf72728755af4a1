from dataclasses import replace

import pytest

from rules import spells, turn_layout
from rules.character import CustomAttack, Feature, RestKind
from rules.effects.model import Effect, Trigger
from rules.features import in_step
from rules.spells import KnownSpell, Spell
from rules.turn_layout import MOST_MARKS, ROOM, Mark
from rules.turn_options import Cost, cost_of, options_of
from tests.rules.heroes import hero, levels
from tests.rules.things import item


def listed(**facts):
    """With the features of its classes on the sheet."""
    facts |= {"reviewed": True}
    return hero(**facts | {"features": in_step(hero(**facts))})


def book(*keys):
    return [KnownSpell(spells.find(key), id=key) for key in keys]


def held(key, name=""):
    return item(key, id=name or key, worn=True)


def turn(derived, known=(), marks=None):
    """The keys at hand, by cost."""
    every = turn_layout.ranked(options_of(derived, known, marks), marks or {})
    groups = turn_layout.by_cost(turn_layout.at_hand(every, marks or {}))
    return {cost: [each.key for each in options] for cost, options in groups}


def option(derived, key, known=()):
    (found,) = (each for each in options_of(derived, known) if each.key == key)
    return found


@pytest.mark.parametrize(
    ("time", "cost"),
    [
        ("1 action", Cost.ACTION),
        ("1 Bonus Action", Cost.BONUS),
        ("1 Bonusaktion", Cost.BONUS),
        ("1 reaction, which you take when you fall", Cost.REACTION),
        ("1 Reaktion", Cost.REACTION),
        ("10 minutes", Cost.OTHER),
        ("", Cost.OTHER),
    ],
)
def test_a_casting_time_names_the_cost(time, cost):
    assert cost_of(time) == cost


@pytest.mark.parametrize("level", [1, 5, 9])
def test_a_warlock_leads_with_eldritch_blast_and_ends_with_a_fist(level):
    warlock = listed(
        classes=levels(warlock=level), cha=16, dex=14, things=(held("crossbow-light"),)
    )
    known = book("poison-spray", "chill-touch", "eldritch-blast", "hellish-rebuke")
    shown = turn(warlock, known)
    assert shown[Cost.ACTION][:2] == ["spell:eldritch-blast", "attack:Crossbow, light"]
    assert shown[Cost.ACTION][-1] == "attack:unarmed"
    assert shown[Cost.REACTION] == ["spell:hellish-rebuke"]


def test_a_paladin_leads_with_her_sword_and_has_each_thing_under_what_it_costs():
    things = (held("longsword"), item("potion-of-healing", 2, id="p"), item("dagger", id="d"))
    paladin = listed(classes=levels(paladin=2), str=16, cha=14, things=things)
    known = book("detect-magic", "bless", "shield-of-faith", "cure-wounds", "aid", "find-steed")
    known += [KnownSpell(spells.find("command"), prepared=False)]
    assert turn(paladin, known) == {
        Cost.ACTION: [
            *("attack:Longsword", "feature:lay-on-hands", "feature:divine-sense"),
            *("spell:cure-wounds", "spell:bless", "attack:Longsword-both", "spell:aid"),
            *("action:dodge", "item:Potion of Healing", "spell:detect-magic", "attack:unarmed"),
        ],
        Cost.BONUS: ["spell:shield-of-faith"],
        Cost.OTHER: ["feature:divine-smite", "draw:Dagger", "spell:find-steed"],
    }


def test_two_daggers_are_one_attack_and_one_for_the_bonus_action():
    shown = turn(hero(things=(held("dagger", "left"), held("dagger", "right"))))
    assert shown[Cost.ACTION].count("attack:Dagger") == 1
    assert shown[Cost.BONUS][0] == "attack:Dagger-off"


def test_an_attack_and_a_spell_of_ones_own_go_by_their_names():
    own = hero(attacks=(CustomAttack("Bite", id="b", damage="1d6"),))
    shown = turn(own, [KnownSpell(Spell("Zap", 1, effect="fire", dice="1d6"))])
    assert shown[Cost.ACTION][:2] == ["attack:Bite", "spell:Zap"]


def test_a_feature_stands_where_its_player_says_that_it_belongs():
    own = Feature("Parry", maximum=2, id="p"), Feature("Shove", id="s"), Feature("Lore", id="l")
    marks = {"cost:Parry": "reaction", "cost:Shove": "bonus"}
    assert turn(hero(features=own))[Cost.OTHER] == ["feature:Parry"]
    shown = turn(hero(features=own), marks=marks)
    assert shown[Cost.BONUS] == ["feature:second-wind", "feature:Shove"]
    assert shown[Cost.REACTION] == ["feature:Parry"]
    assert Cost.OTHER not in shown


def test_rage_is_one_option_that_takes_one_tap_and_stays_put_when_spent():
    fresh = listed(classes=levels(barbarian=1))
    used = tuple(replace(each, used=2) for each in fresh.character.features)
    tired = hero(classes=levels(barbarian=1), features=used, reviewed=True)
    rage = option(fresh, "feature:rage")
    assert (rage.cost, rage.what.name, rage.what.at_once, rage.spent) == ("bonus", "rage", 1, 0)
    assert option(tired, "feature:rage").spent
    assert turn(tired) == turn(fresh)


def test_rage_is_offered_without_a_counter_and_on_a_sheet_that_does_not_list_it():
    for barbarian in (listed(classes=levels(barbarian=20)), hero(classes=levels(barbarian=1))):
        rage = option(barbarian, "feature:rage")
        assert (rage.cost, rage.what.name, rage.what.counted) == (Cost.BONUS, "rage", None)


def test_what_needs_a_target_or_an_amount_takes_more_than_a_tap():
    both = listed(classes=levels(cleric=2, paladin=1, rogue=2))
    keys = ("turn-undead", "lay-on-hands", "cunning-action", "divine-sense")
    uses = [option(both, f"feature:{key}").what for key in keys]
    assert [each.at_once for each in uses] == [False, False, False, True]
    assert [each.name for each in uses] == list(keys)
    assert uses[0].force.test.formula == "d20+11"


def test_a_counter_with_several_effects_is_listed_beside_them():
    stances = tuple(Effect(name=name, trigger=Trigger.STARTED, seconds=6) for name in "AB")
    own = Feature("Stances", maximum=2, restored_by=RestKind.LONG, effects=stances, id="s")
    shown = turn(hero(features=(own,)))[Cost.OTHER]
    assert shown[:3] == ["feature:Stances", "feature:Stances/effect", "feature:Stances/effect/1"]


def test_a_counter_that_only_pays_for_a_spell_is_shown_on_the_spell():
    tiefling = listed(species="Tiefling", classes=levels(fighter=3))
    known = [KnownSpell(spells.find("hellish-rebuke"), granted=True)]
    assert option(tiefling, "spell:hellish-rebuke", known).what.counter.left == 1
    assert "rebuke" in turn(tiefling, known)[Cost.OTHER][-1]


def test_an_item_is_offered_once_as_its_spell_its_effect_or_itself():
    wand, acid = held("wand-of-magic-missiles"), item("acid", id="acid")
    boots = replace(held("boots-of-speed"), attuned=True)
    idle = (held("gem-of-seeing"), item("dagger-of-venom", id="venom"), item("rope-hempen"))
    shown = turn(hero(things=(wand, boots, acid, *idle), reviewed=True))
    of_items = {cost: [k for k in keys if "item:" in k or "/" in k] for cost, keys in shown.items()}
    assert of_items == {
        Cost.ACTION: [f"spell:magic-missile/{wand.name}", f"item:{acid.name}"],
        Cost.BONUS: [f"item:{boots.name}"],
        Cost.OTHER: [],
    }


def wizard():
    known = [KnownSpell(each) for each in spells.search("", "Wizard") if each.level <= 5]
    return listed(classes=levels(wizard=9), int=18), known


def test_a_long_list_is_cut_to_the_room_and_keeps_its_reactions():
    derived, known = wizard()
    near = turn_layout.at_hand(turn_layout.ranked(options_of(derived, known), {}), {})
    assert sum(1 + turn_layout.is_wide(each) for each in near) == ROOM
    assert near[0].key == "spell:fire-bolt"
    assert "spell:counterspell" in turn(derived, known)[Cost.REACTION]


def test_what_is_pinned_comes_first_whatever_the_room_and_what_is_hidden_does_not_lead():
    derived, known = wizard()
    shown = turn(derived, known, {"spell:light": "pinned", "spell:fire-bolt": "hidden"})
    assert shown[Cost.ACTION][:2] == ["spell:light", "spell:chill-touch"]
    assert "spell:fire-bolt" not in shown[Cost.ACTION]
    pins = {f"spell:{each.spell.key}": "pinned" for each in known[: ROOM + 5]}
    assert {key for keys in turn(derived, known, pins).values() for key in keys} == set(pins)


def test_spells_that_cannot_be_cast_step_back_though_they_are_pinned():
    druid, known = hero(classes=levels(druid=2), wis=16), book("produce-flame", "entangle")
    marks = turn_layout.without_spells(options_of(druid, known), {"spell:entangle": Mark.PINNED})
    assert turn(druid, known)[Cost.ACTION][0] == "spell:produce-flame"
    assert not [key for key in turn(druid, known, marks)[Cost.ACTION] if "spell:" in key]


def test_a_mark_waits_for_its_option_until_there_are_too_many():
    marked = turn_layout.marked
    assert marked({"a": "hidden"}, "b", Mark.PINNED, ["b"]) == {"a": "hidden", "b": "pinned"}
    assert marked({"a": "hidden"}, "a", None, ["a"]) == {}
    many = {str(number): "hidden" for number in range(MOST_MARKS)}
    assert marked(many, "b", Mark.PINNED, ["7", "b"]) == {"7": "hidden", "b": "pinned"}
    assert len(marked(many, "b", Mark.PINNED, [*many, "b"])) == MOST_MARKS
