import re

import pytest

from sheets.table.demo.cast import thing
from tests.campaigns.journal.repeating import repeated
from tests.combat.encounters.fights import attacked, newest_call
from tests.combat.spells.casters import wizard_with

# The hero has AC 11 without armor, so against +5 a 16 defends.


def answer(table, call_id, face, mega=""):
    table.owner.do("answer-call", call_id, **{"die.call": face, "die.call.mega": mega})
    return newest_call(table)


def wear_plate(table):
    table.give(table.hero, thing("plate-armor", worn=True))
    assert table.sheet().derived.ac.value == 18


@pytest.mark.parametrize(
    ("bonus", "face", "defended"), [(5, 16, True), (5, 15, False), (30, 20, True)]
)
def test_a_tie_and_a_20_defend(table, bonus, face, defended):
    call = answer(table, attacked(table, bonus=bonus), face)
    assert (call.made, call.state) == (defended, "done" if defended else "offered")


def test_damage_waits_to_be_accepted_and_is_taken_once(table):
    call = answer(table, attacked(table, damage_dice="average"), 5)
    assert table.vitals().hp == 44
    assert "Take 7 damage" in table.owner.open("sheet", table.hero).text
    table.owner.do("accept-call", call.id)
    repeated(table.gm, "accept-call", call.id)
    assert table.vitals().hp == 37


def test_dismissed_damage_is_not_taken(table):
    call = answer(table, attacked(table), 5)
    table.owner.do("dismiss-call", call.id)
    table.owner.refused("accept-call", call.id)
    assert table.vitals().hp == 44


@pytest.mark.parametrize(
    ("fields", "lost"),
    [
        ({"extra": "4", "extra_type": "fire"}, 7 + 4),
        ({"extra": "4", "extra_type": "piercing"}, 7 + 4),
        ({"magical": "on"}, 10),
    ],
)
def test_armor_expertise_softens_a_blow_once_and_only_its_weapon_part(table, fields, lost):
    wear_plate(table)
    call = answer(table, attacked(table, damage="10", **fields), 2)
    table.owner.do("accept-call", call.id)
    assert table.vitals().hp == 44 - lost


@pytest.mark.parametrize(("second", "dealt"), [(1, 19), (2, 12)])
def test_a_1_asks_for_the_megacrit_die(table, second, dealt):
    call_id = attacked(table, damage_dice="average")
    assert table.owner.tap("answer-call", call_id, **{"die.call": 1})["Haversack-Outcome"] == "ask"
    assert answer(table, call_id, 1, second).dealt == [[dealt, "slashing"]]


def test_a_1_in_adamantine_armor_is_an_ordinary_hit_whatever_the_total(table):
    table.give(table.hero, thing("adamantine-armor:breastplate", worn=True))
    call = answer(table, attacked(table, bonus=-9, damage_dice="average"), 1)
    assert (call.made, call.critical, call.dealt) == (False, False, [[7, "slashing"]])


def test_a_fixed_number_is_doubled_whole_without_a_megacrit_die(table):
    assert answer(table, attacked(table, damage="4"), 1).dealt == [[8, "slashing"]]


def test_the_boxes_of_a_called_roll_say_which_die_is_added_and_which_subtracted(table):
    table.owner.do("cast-spell", table.hero, wizard_with(table, "bless"), slot=1, on=table.hero)
    table.set(exhaustion=1)
    table.gm.do("call-save", only=table.hero, test="dex", dc=13)
    page = table.owner.open("sheet", table.hero).text
    assert re.findall(r'name="die.call".*placeholder="(.*)"', page) == ["d20", "+d4", "−d4"]


def test_the_gms_real_dice_are_asked_of_the_gm_after_the_hit(table):
    call = answer(table, attacked(table, damage_dice="real"), 1, 7)
    assert "2d8+3" in table.gm.tap("roll-call-damage", call.id).text
    table.gm.do("roll-call-damage", call.id, **{"sum.damage.0": 9})
    assert newest_call(table).dealt == [[12, "slashing"]]


def test_a_hit_on_the_downed_from_close_by_is_two_failures_and_from_afar_one(table):
    for fields, failures in (({}, 2), ({"ranged": "on"}, 1)):
        table.set(hp=0, life="dying", failures=0)
        call_id = attacked(table, damage="2", **fields)
        table.gm.do("answer-call", call_id, **{"die.call": [5] if fields else [5, 5]})
        table.gm.do("accept-call", call_id)
        assert table.vitals().failures == failures


def test_a_players_word_counts_only_where_the_dc_is_shown(table):
    word = {"verdict.call": "made"}
    assert table.owner.tap("answer-call", attacked(table), **word)["Haversack-Outcome"] == "ask"
    table.owner.do("answer-call", attacked(table, dc_shown="on"), **word)
    assert newest_call(table).made


def test_a_save_for_everyone_shares_one_damage_roll_and_halves_it_on_a_success(table):
    wear_plate(table)
    fields = {"test": "dex", "dc": 13, "damage": "4d6", "type": "bludgeoning", "half": "on"}
    table.gm.do("call-save", only="all", damage_dice="real", **fields, **{"sum.damage.0": 15})
    for holder_id, face in ((table.hero, 12), (table.friend, 11)):
        call_id = newest_call(table, holder_id).id
        table.gm.do("answer-call", call_id, **{"die.call": face})
        table.gm.do("accept-call", call_id)
    assert [table.vitals(pk).hp for pk in (table.hero, table.friend)] == [44 - 7, 44 - 15]


def test_the_gm_gathers_a_checks_answers_and_the_player_learns_no_hidden_verdict(table):
    table.gm.do("call-check", targets=[table.hero, table.friend], test="perception", dc=15)
    reply = table.owner.tap("answer-call", newest_call(table).id, **{"die.call": 9})
    assert "Perception: 9." in reply.text and "Failure" not in reply.text
    page = table.gm.open("party").text
    assert "Perception, DC 15" in page and "Failure" in page and "Answer for them" in page


def test_a_call_needs_a_target_and_a_closed_one_cannot_be_answered(table):
    assert "Choose who" in table.gm.refused("call-check", test="str")
    call_id = attacked(table)
    table.gm.do("clear-call", call_id)
    assert "withdrawn" in table.owner.refused("answer-call", call_id, dice="app")


def test_a_save_that_fails_by_itself_cannot_be_declared_made(table):
    table.set(conditions=["stunned"])
    table.gm.do("call-save", only=table.hero, test="dex", dc=10, dc_shown="on")
    table.owner.do("answer-call", newest_call(table).id, **{"verdict.call": "made"})
    assert newest_call(table).made is False
