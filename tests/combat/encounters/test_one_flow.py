"""Wherever a roll is begun, it knows about the fight and the calls around it."""

from sheets.combat.encounters.fights import health_of
from sheets.models.encounters import Call
from sheets.table.demo.cast import thing
from tests.combat.encounters.fights import attacked, newest_call, row, under_way
from tests.combat.running.casting import at, spell
from tests.combat.targets.aiming import punch
from tests.table import squeezed


def sheet(table):
    return squeezed(table.owner.open("sheet", table.hero).text)


def hit(table, face=5, **fields):
    call_id = attacked(table, damage="7", **fields)
    table.owner.do("answer-call", call_id, **{"die.call": face})
    return call_id


def test_the_defense_tile_answers_the_call_that_waits(table):
    attacked(table, damage="7")
    assert "answers the GM" in table.owner.open("defense-form", table.hero).text
    table.owner.do("defend", table.hero, **{"die.defense": 5})
    assert (newest_call(table).state, newest_call(table).total) == ("offered", 16)


def test_a_skills_button_answers_only_its_own_call(table):
    table.gm.do("call-check", only=table.hero, test="perception", dc=15)
    for what, state in (("skill.stealth", "asked"), ("skill.perception", "done")):
        table.owner.do("roll-check", table.hero, what=what, **{"die.test": 9})
        assert newest_call(table).state == state


def test_fireball_from_the_spell_list_asks_for_targets_and_reaches_them(table):
    under_way(table)
    fireball = spell(table, "fireball")
    assert f"count.{row(table, 'Wight').id}" in table.owner.open("spell", table.hero, fireball).text
    forgotten = table.owner.refused("cast-spell", table.hero, fireball, roll="on", means=fireball)
    assert "Without a target" in forgotten

    fields = at(table, "fireball", 20, 20, 20, Wight=1, Zombie=2) | {"sum.spell.damage": 8}
    table.owner.do("cast-spell", table.hero, fireball, roll="on", **fields)
    assert (row(table, "Wight").wounds, health_of(row(table, "Zombie")).standing) == (8, 4)
    assert "2 × 8 damage, 2 fall" in table.said()


def test_a_spell_that_is_paid_for_already_reaches_its_target_too(table):
    under_way(table)
    fields = at(table, "spiritual-weapon", 15, Wight=1) | {"die.spell.1.damage": 3}
    table.owner.do("roll-spell", table.hero, fields["means"], **fields)
    assert row(table, "Wight").wounds == 7 and not table.sheet().character.slots_used


def test_in_a_fight_an_attack_asks_for_a_target_and_remembers_the_last(table):
    table.give(table.hero, thing("dagger", worn=True))
    assert "targets/?with=unarmed" not in sheet(table)
    under_way(table)
    assert "targets/?with=unarmed" in sheet(table)
    table.owner.do("attack-target", table.hero, **punch(table, "Wight", 2))
    dialog = squeezed(table.owner.open("choose-target", table.hero).text)
    assert 'name="means" value="unarmed"' in dialog
    assert f'primary" name="target" value="{row(table, "Wight").id}"' in dialog


def test_helping_a_companion_offers_the_healers_own_spells(table):
    cure = spell(table, "cure-wounds")
    dialog = squeezed(table.owner.open("aid", table.friend, healer=table.hero).text)
    assert f"spell/{cure}/cast/" in dialog and "1d8+4" in dialog and "2d8+4" in dialog


def test_finished_calls_stay_until_they_are_closed(table):
    table.gm.do("call-check", only=table.hero, test="stealth", dc=15)
    table.owner.do("answer-call", newest_call(table).id, **{"die.call": 9})
    attacked(table)
    assert "Stealth, DC 15" in table.gm.open("encounters").text
    table.gm.do("clear-finished-calls")
    page = table.gm.open("encounters").text
    assert "Stealth, DC 15" not in page and "Answer for them" in page


def test_calls_end_with_the_fight_and_with_the_character(table):
    encounter_id = under_way(table)
    hit(table)
    table.gm.do("end-encounter", encounter_id)
    assert "Take 7 damage" not in sheet(table)

    table.owner.do("defend", table.hero, **{"die.defense": 1, "die.mega": 5})
    hit(table)
    assert "Work out the damage" in sheet(table)
    for _level in range(7):
        table.gm.do("exhaustion-up", table.hero)
    table.gm.do("revive", table.hero)
    assert set(Call.objects.values_list("ended", flat=True)) == {"withdrawn"}
    assert "Work out the damage" not in sheet(table)


def test_both_sides_see_what_became_of_damage_that_was_not_taken(table):
    table.owner.do("dismiss-call", hit(table))
    assert '"quiet">set aside<' in table.gm.open("encounters").text
    table.gm.do("clear-call", hit(table))
    assert "The damage for Hilda is withdrawn" in table.owner.open("history").text


def test_the_dying_are_offered_only_a_round_that_can_be_counted(table):
    under_way(table)
    table.set(hp=0, life="dying")
    assert "+1 round" in sheet(table)
    table.gm.do("next-turn")
    assert "+1 round" not in sheet(table) and "Round 1 of 6" in sheet(table)


def test_the_history_tells_a_failed_tough_save_and_a_healing_as_they_went(table):
    table.set(tough=True, tough_saves_owed=2)
    assert "1 more waiting" in sheet(table)
    table.owner.do("tough-save", table.hero, **{"verdict.tough": "failed"})
    assert "fights off" not in table.said()
    assert table.said().startswith("Failure: Hilda, Tough save.")
    table.set(hp=0, life="dying", death_saves_owed=1)
    table.gm.do("heal", table.hero, amount=5, **{f"die.death.{table.hero}": 12})
    assert "Still dying" not in table.said() and "Conscious again" in table.said()


def test_the_unconscious_roll_no_hopeless_save_and_drink_no_potion_alone(table):
    table.give(table.hero, thing("potion-of-healing"))
    table.set(hp=0, life="stable")
    table.gm.do("call-save", only=table.hero, test="dex", dc=10)
    assert "It fails by itself" in sheet(table) and 'name="die.call"' not in sheet(table)

    potion = {"holder": table.hero, "item": table.item("potion-of-healing"), "sum.healing": 4}
    assert "A companion" in table.owner.refused("aid-potion", table.hero, **potion)
    table.other.do("aid-potion", table.hero, **potion)
    assert table.vitals().hp == 6


def test_a_saves_damage_has_no_type_until_one_is_chosen(table):
    assert 'value="slashing" selected' not in table.gm.open("new-call", kind="save").text


def test_a_spell_that_lasts_on_its_caster_strikes_its_target_too(table):
    under_way(table)
    fields = at(table, "moonbeam", 15, Wight=1) | {"sum.spell.damage": 11}
    table.owner.do("cast-spell", table.hero, fields["means"], roll="on", **fields)
    assert row(table, "Wight").wounds == 11
