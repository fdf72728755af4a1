"""Effects end by time, a rest, concentration, a fall or a tap, and undo takes all of it back."""

import pytest

from rules.character import RestKind
from rules.conditions import Condition
from sheets.combat.running.actions import end
from sheets.combat.running.passing import let_pass
from sheets.models.effects import RunningEffect
from sheets.models.spells import Concentration
from sheets.table.demo.cast import thing
from tests.combat.encounters.fights import change, clock, row, under_way
from tests.combat.riders.prompts import Player
from tests.combat.running.casting import at, become, cast, effect_id, on_monster, rage, running
from tests.combat.running.casting import spell as known
from tests.exchange.exports.files import add_character, campaign_file, character_file, copy_of


def turns(table, count):
    for _ in range(count):
        table.gm.do("next-turn")


def rest(table, kind, holder_id):
    table.gm.do("start-rest", holder_id, kind=kind)
    if table.sheet(holder_id).record.rest_kind:
        table.gm.do("finish-rest", holder_id)


def both(table):
    return running(table), running(table, table.friend)


def test_a_minute_is_ten_taps_of_one_round_for_all_whom_it_touched(table):
    cast(table, "bless", table.hero, table.friend)
    for _ in range(9):
        table.gm.do("party-round")
    assert both(table) == ([("Bless", 6)], [("Bless", 6)])
    table.gm.do("party-round")
    assert both(table) == ([], []) and not Concentration.objects.exists()
    table.gm.refused("party-round")


def test_in_a_fight_a_round_passes_on_the_casters_turn_or_with_one_tap(table):
    under_way(table)
    turns(table, 1)
    cast(table, "bless", table.friend)
    turns(table, 4)
    assert running(table, table.friend) == [("Bless", 60)]
    turns(table, 1)
    assert clock(table) == (2, table.hero) and running(table, table.friend) == [("Bless", 54)]
    table.gm.do("party-round")
    assert running(table, table.friend) == [("Bless", 48)]


@pytest.mark.parametrize("later", [0, 1, 2])
def test_shield_lasts_until_its_casters_next_turn_begins(table, later):
    under_way(table)
    turns(table, later)
    cast(table, "shield")
    for _ in range({0: 1, 1: 5, 2: 4}[later]):
        assert table.sheet().derived.ac.value == 16
        turns(table, 1)
    assert clock(table)[1] == table.hero and table.sheet().derived.ac.value == 11


def test_reckless_attack_lasts_through_the_monsters_turns(table):
    barbarian = Player(table, "Barbarian", 5, thing("greataxe", worn=True), str=16)
    under_way(table)
    change(table, barbarian.id, initiative=1)
    turns(table, 5)
    assert clock(table) == (1, barbarian.id)
    question = barbarian.attack("greataxe", dice="app", chips="ask")
    assert question.press("Reckless").press("Roll for me").saved
    turns(table, 5)
    assert barbarian.running == ["feature:reckless-attack"]
    turns(table, 1)
    assert clock(table) == (2, barbarian.id) and barbarian.running == []


def test_guiding_bolt_lasts_until_its_casters_next_turn_ends(table):
    under_way(table)
    turns(table, 1)
    data = at(table, "guiding-bolt", 15, Wight=1) | {"die.spell.1.damage": [1] * 4}
    table.owner.do("cast-at-targets", table.hero, **data)
    turns(table, 5)
    assert clock(table) == (2, table.hero) and on_monster(table, "Wight")
    turns(table, 1)
    assert not on_monster(table, "Wight")


def test_a_condition_of_one_round_costs_its_bearer_one_turn(table):
    under_way(table)
    table.gm.do("impose-condition", table.hero, condition="poisoned", lasts=1)
    turns(table, 1)
    assert table.sheet().derived.conditions == {Condition.POISONED}
    turns(table, 1)
    assert not table.sheet().derived.conditions


def test_the_time_of_a_caster_outside_the_fight_passes_with_the_rounds(table):
    under_way(table)
    table.gm.do("leave-encounter", row(table, table.hero).id)
    cast(table, "bless", table.friend)
    turns(table, 4)
    assert running(table, table.friend) == [("Bless", 54)]


def test_players_hear_of_an_end_on_a_hidden_monsters_turn_and_not_of_the_monster(table):
    under_way(table)
    turns(table, 3)
    table.gm.do("impose-condition", table.friend, name="Dazed", lasts=1)
    table.gm.do("impose-on-monster", row(table, "Ghoul").id, name="Lurking", lasts=1)
    turns(table, 2)
    history = table.other.open("history").text
    assert "Dazed ends for Frode" in history
    assert "Ghoul" not in history and "Lurking" not in history
    assert "Lurking ends for Ghoul" in table.gm.open("history").text


def test_one_line_names_all_for_whom_an_effect_ends_but_the_hidden(table):
    under_way(table)
    for holder_id in (table.hero, table.friend):
        table.gm.do("impose-condition", holder_id, name="Dazed", lasts=1)
    table.gm.do("impose-on-monster", row(table, "Ghoul").id, name="Dazed", lasts=1)
    table.write(lambda scene: let_pass(scene, 60))
    history = table.other.open("history").text
    assert "Dazed ends for Hilda, Frode." in history and "Ghoul" not in history
    assert "Dazed ends for Ghoul." in table.gm.open("history").text


def test_a_rest_ends_what_it_outlasts_and_the_hit_points_settle(table):
    cast(table, "aid", table.hero, table.friend)
    cast(table, "shield-of-faith", table.friend)
    rest(table, RestKind.SHORT, table.friend)
    assert both(table) == ([("Aid", 28800)], [("Aid", 28200)])
    assert table.vitals(table.friend).hp == 49
    rest(table, RestKind.LONG, table.friend)
    assert running(table, table.friend) == [] and table.vitals(table.friend).hp == 44


def test_an_effect_without_a_time_may_end_with_a_long_rest(table):
    cast(table, "raise-dead", table.friend)
    rest(table, RestKind.SHORT, table.friend)
    assert running(table, table.friend) == [("Raise Dead", 0)]
    rest(table, RestKind.LONG, table.friend)
    assert running(table, table.friend) == []


def test_any_number_of_seconds_can_pass(table):
    cast(table, "mage-armor", table.friend)
    cast(table, "hunters-mark")
    table.write(lambda scene: let_pass(scene, 3600))
    assert both(table) == ([], [("Mage Armor", 7 * 3600)])


BREAKS = {
    "a failed save": lambda t: (
        t.owner.do("damage", t.hero, amount=5, type="fire"),
        t.owner.do("concentration-save", t.hero, **{"die.concentration": 1}),
    ),
    "another spell": lambda t: cast(t, "blur"),
    "a fall": lambda t: t.owner.do("damage", t.hero, amount=t.vitals().hp, type="fire"),
    "a condition": lambda t: t.owner.do("switch-condition", t.hero, condition="stunned", on="true"),
    "a timed condition": lambda t: t.gm.do(
        "impose-condition", t.hero, condition="stunned", lasts=1
    ),
    "rage": lambda t: (become(t, cleric=9, barbarian=1), rage(t)),
    "a tap on the chip": lambda t: t.owner.do("end-effect", effect_id(t, t.friend)),
}


@pytest.mark.parametrize("cause", BREAKS)
def test_concentration_takes_its_effects_with_it(table, cause):
    cast(table, "longstrider", table.friend)
    cast(table, "shield-of-faith", table.friend)
    BREAKS[cause](table)
    assert running(table, table.friend) == [("Longstrider", 3600)]
    assert not Concentration.objects.filter(name="Shield of Faith").exists()


def test_rage_ends_with_a_fall(table):
    become(table, barbarian=5)
    rage(table)
    table.owner.do("damage", table.hero, amount=44, type="fire")
    assert running(table) == [] and "Rage ends for Hilda" in table.said()


def test_a_use_ends_the_effect_and_with_the_last_one_the_concentration(table):
    cast(table, "guidance", table.friend)
    used = effect_id(table, table.friend)
    table.write(lambda scene: end(scene, used))
    assert running(table, table.friend) == [] and not Concentration.objects.exists()


def test_a_bearer_ends_only_their_own_and_the_caster_any_or_all(table):
    cast(table, "aid", table.hero, table.friend)
    table.other.refused("end-effect", effect_id(table))
    table.other.do("end-effect", effect_id(table, table.friend))
    assert [len(each) for each in both(table)] == [1, 0]
    cast(table, "aid", table.hero, table.friend)
    table.owner.do("end-effect", effect_id(table), only="on")
    assert [len(each) for each in both(table)] == [0, 1]
    cast(table, "aid", table.hero, table.friend)
    table.owner.do("end-effect", effect_id(table))
    assert both(table) == ([], []) and table.vitals(table.friend).hp == 44


def test_a_monster_that_breaks_free_leaves_the_concentration(table):
    under_way(table)
    table.owner.do("cast-at-targets", table.hero, **at(table, "web", 20, Wight=1))
    table.gm.do("end-effect", RunningEffect.objects.get().id, only="on")
    assert not on_monster(table, "Wight") and Concentration.objects.exists()


def test_a_monster_that_has_been_hidden_since_is_not_named_when_its_effect_ends(table):
    under_way(table)
    table.owner.do("cast-at-targets", table.hero, **at(table, "bane", 20, Wight=1))
    change(table, "Wight", unseen=True, name="Lurker")
    table.owner.refused("end-effect", RunningEffect.objects.get().id)
    assert "Lurker" not in table.owner.open("running-effects", table.hero).text
    assert "Lurker" not in table.owner.tap("end-concentration", table.hero).text
    assert not RunningEffect.objects.exists()
    assert "Lurker" not in table.owner.open("history").text


@pytest.mark.parametrize("key", ["aid", "bless"])
def test_undo_takes_back_a_cast_with_all_that_it_touched(table, key):
    cast(table, "shield-of-faith", table.friend)
    known(table, key)
    before = table.rows()
    entry = cast(table, key, table.hero, table.friend)
    table.owner.do("undo", revision=entry.revision)
    assert table.rows() == before


def test_an_effect_does_not_come_back_without_its_concentration(table):
    cast(table, "bless", table.hero, table.friend)
    ended = table.other.do("end-effect", effect_id(table, table.friend))
    table.owner.do("end-concentration", table.hero)
    assert "concentration" in table.other.refused("undo", revision=ended.revision)


def test_the_effects_of_a_deleted_caster_end_and_the_hit_points_settle(table):
    cast(table, "aid", table.friend)
    table.gm.tap("delete-character", table.hero)
    assert running(table, table.friend) == [] and table.vitals(table.friend).hp == 44


def test_files_carry_running_effects_and_a_character_leaves_without_them(table):
    under_way(table)
    cast(table, "aid", table.hero)
    table.owner.do("cast-at-targets", table.hero, **at(table, "bane", 20, Wight=1))
    copy = copy_of(campaign_file(table))
    assert RunningEffect.objects.filter(campaign_id=copy.id).count() == 2
    alone = table.sheet(add_character(table, character_file(table.owner, table.hero)))
    assert alone.character.running == ()
    assert alone.character.vitals.hp <= alone.derived.max_hp.value
