"""Features and spells start their effects, on those who were chosen."""

import re
from dataclasses import replace

import pytest

from rules import attacks, checks, damage, defense
from rules.character import Ability, Life
from rules.effects.reading import effects_from
from rules.effects.running import MOST_ON_ONE
from rules.spells import KnownSpell, Spell
from sheets.combat.encounters.fights import conditions_on
from sheets.combat.spells.actions import learn
from sheets.combat.spells.book import spells_of
from sheets.models.spells import Concentration
from sheets.table.demo.cast import thing
from tests.combat.encounters.fights import change, row, under_way
from tests.combat.running.casting import (
    at,
    become,
    cast,
    feature,
    on_monster,
    rage,
    running,
    spell,
    third,
)
from tests.combat.spells.casters import knows
from tests.table import squeezed


def armed(table):
    return attacks.attack_by_key(table.sheet().derived, table.item("battleaxe"))


def take_an_axe(table):
    table.give(table.hero, replace(thing("battleaxe"), worn=True))


def save_dice(table, holder_id):
    save = checks.saving_throw(table.sheet(holder_id).derived, Ability.WIS)
    return [str(each.dice) for each in save.bonuses]


def aim(table, key, *faces, **more):
    counts = {name: more.pop(name) for name in list(more) if name.istitle()}
    data = at(table, key, *faces, **counts) | more
    return table.owner.do("cast-spell", table.hero, data["means"], **data)


def test_one_tap_rages_so_that_a_bite_is_halved_and_the_blade_cuts_deeper(table):
    become(table, barbarian=5)
    take_an_axe(table)
    page = squeezed(table.owner.open("sheet", table.hero).text)
    (button,) = re.findall(r'<button [^>]*data-testid="use-rage"[^>]*>', page)
    assert f'hx-post="/c/{table.id}/' in button and feature(table, "rage") in button
    assert str(armed(table).damage) == "1d8+3"

    rage(table)
    assert "2 of 3" in table.said() and running(table) == [("Rage", 60)]
    assert str(armed(table).damage) == "1d8+5"
    table.owner.do("damage", table.hero, amount=14, type="piercing")
    table.owner.do("damage", table.hero, amount=2, type="fire")
    assert table.vitals().hp == 44 - 9


def test_raging_again_begins_the_minute_anew_and_adds_no_row(table):
    become(table, barbarian=5)
    rage(table)
    table.gm.do("party-round")
    rage(table)
    assert running(table) == [("Rage", 60)]


def test_rage_without_a_counter_has_a_button_of_its_own(table):
    become(table, barbarian=20)
    assert table.owner.open("sheet", table.hero).text.count('data-testid="use-rage"') == 1
    table.owner.do("start-effect", table.hero, key="feature:rage")
    assert running(table) == [("Rage", 60)]


def test_a_correction_of_several_uses_or_one_while_stunned_is_only_counted(table):
    become(table, barbarian=5)
    table.owner.do("use-feature", table.hero, feature(table, "rage"), count=2)
    table.set(conditions=["stunned"])
    rage(table)
    assert "0 of 3" in table.said() and running(table) == []


def test_a_feature_is_paid_from_the_counter_that_it_names(table):
    become(table, monk=2)
    for _ in range(2):
        table.owner.do("start-effect", table.hero, key="feature:patient-defense")
    assert "0 of 2" in table.said() and running(table) == [("Patient Defense", 6)]
    table.owner.refused("start-effect", table.hero, key="feature:patient-defense")


def test_inspiration_asks_for_whom_and_lands_on_them(table):
    become(table, bard=3)
    inspiration = {"key": "feature:bardic-inspiration"}
    assert "running/new/?key=feature" in table.owner.open("sheet", table.hero).text
    assert "Choose whom" in table.owner.refused("start-effect", table.hero, **inspiration)
    table.owner.do("start-effect", table.hero, on=table.friend, **inspiration)
    assert (running(table), running(table, table.friend)) == ([], [("Bardic Inspiration", 600)])


def test_anyone_can_dodge(table):
    table.owner.do("start-effect", table.hero, key="action:dodge")
    assert len(defense.defense_roll(table.sheet().derived).advantages) == 1
    table.set(conditions=["grappled"])
    assert not defense.defense_roll(table.sheet().derived).advantages


def test_shield_of_faith_raises_the_ac_of_the_chosen_companion_alone(table):
    cast(table, "shield-of-faith", table.friend)
    assert [table.sheet(pk).derived.ac.value for pk in (table.hero, table.friend)] == [11, 13]
    assert "Shield of Faith" in table.other.open("explain", table.friend, "ac").text


def test_bless_reaches_three_and_one_more_with_a_higher_slot(table):
    all_three = (table.hero, table.friend, third(table))
    dialog = table.owner.open("spell", table.hero, spell(table, "bless")).text
    assert dialog.count('type="checkbox" name="on"') == 3
    cast(table, "bless", *all_three)
    assert [save_dice(table, pk) for pk in all_three] == [["1d4"]] * 3

    all_four = [*all_three, third(table, "Walt")]
    refusal = table.owner.refused("cast-spell", table.hero, spell(table, "bless"), on=all_four)
    assert "Choose 3 at most" in refusal
    cast(table, "bless", *all_four, slot=2)
    assert [running(table, pk) for pk in all_four] == [[("Bless", 60)]] * 4


def test_a_cast_that_names_nobody_is_paid_for_and_says_so(table):
    cast(table, "bless")
    assert table.sheet().character.slots_used == {1: 1} and running(table) == []
    assert "Nobody was chosen" in table.said()


@pytest.mark.parametrize(("slot", "hours"), [(1, 1), (2, 1), (3, 8), (5, 24)])
def test_hunters_mark_adds_its_die_for_longer_with_a_higher_slot(table, slot, hours):
    take_an_axe(table)
    cast(table, "hunters-mark", slot=slot)
    assert [str(each.dice) for each in armed(table).riders] == ["1d6"]
    assert running(table) == [("Hunter's Mark", hours * 3600)]
    assert Concentration.objects.get().seconds_left == hours * 3600


def hp(table):
    sheet = table.sheet(table.friend)
    return sheet.character.vitals.hp, sheet.derived.max_hp.value


def test_aid_raises_both_hit_points_and_the_stronger_counts_once(table):
    table.set(table.friend, hp=30)
    cast(table, "aid", table.friend, slot=2)
    assert hp(table) == (35, 49)
    cast(table, "aid", table.friend, slot=4)
    assert hp(table) == (45, 59) and len(running(table, table.friend)) == 1
    cast(table, "aid", table.friend, slot=3)
    assert hp(table) == (45, 59)


def test_aid_wakes_the_stable(table):
    table.set(table.friend, hp=0, life="stable")
    cast(table, "aid", table.friend)
    assert hp(table) == (5, 49) and table.vitals(table.friend).life == Life.CONSCIOUS


def test_temporary_hit_points_are_still_rolled(table):
    cast(table, "false-life", roll="on", patient=table.hero, **{"die.spell.dice": 3})
    assert table.vitals().temp_hp == 7


def test_a_variant_is_chosen(table):
    cast(table, "protection-from-energy", table.friend, variant=2)
    derived = table.sheet(table.friend).derived
    assert [damage.damage_taken(derived, 10, kind).value for kind in ("fire", "cold")] == [5, 10]
    table.owner.refused("cast-spell", table.hero, spell(table, "bless"), variant=1)


def test_a_spell_of_ones_own_lasts_as_it_says_with_its_casters_numbers(table):
    ward = {"targets": "ac", "mode": "add", "value": "spell + slot"}
    effects = effects_from([{"trigger": "started", "reach": "companions", "changes": [ward]}])
    known = KnownSpell(Spell("Ward", 1, duration="10 minutes"), effects=effects)
    spell(table, "bless")
    table.write(lambda scene: learn(table.sheet().row, [known]))
    table.owner.do("cast-spell", table.hero, spells_of(table.hero)[-1].id, on=table.friend, slot=2)
    assert table.sheet(table.friend).derived.ac.value == 11 + 4 + 2
    assert running(table, table.friend) == [("Ward", 600)]


def test_a_spell_whose_effects_were_emptied_starts_none(table):
    spell(table, "bless")
    table.owner.do("cast-spell", table.hero, knows(table, "blur", effects=()))
    assert running(table) == []


def test_monsters_bear_a_spell_only_if_its_saving_attack_lands(table):
    under_way(table)
    change(table, "Ghoul", unseen=False)
    aim(table, "bane", 20, 1, Wight=1, Ghoul=1)
    assert (on_monster(table, "Wight"), on_monster(table, "Ghoul")) == ([("Bane", 60)], [])


def test_a_held_monster_is_paralyzed_until_the_concentration_ends(table):
    under_way(table)
    table.owner.do("cast-at-targets", table.hero, **at(table, "hold-person", 20, Wight=1))
    assert conditions_on(row(table, "Wight")) == {"paralyzed"}
    table.owner.do("end-concentration", table.hero)
    assert conditions_on(row(table, "Wight")) == set()


def test_too_many_monsters_are_refused_in_the_dialog_and_only_rolled_for_when_aimed(table):
    under_way(table)
    change(table, "Ghoul", unseen=False)
    data = at(table, "hold-person", 20, 20, Wight=1, Ghoul=1)
    assert "1 at most" in table.owner.refused("cast-spell", table.hero, data["means"], **data)
    table.owner.do("cast-at-targets", table.hero, **data)
    assert [len(on_monster(table, name)) for name in ("Wight", "Ghoul")] == [1, 0]


@pytest.mark.parametrize(("faces", "borne"), [((20, 20, 20), 1), ((20, 20, 1), 0)])
def test_minions_bear_an_effect_that_reaches_half_of_them(table, faces, borne):
    under_way(table)
    aim(table, "faerie-fire", *faces, Zombie=3)
    assert len(on_monster(table, "Zombie")) == borne


@pytest.mark.parametrize(("last", "asleep"), [(1, []), (2, ["Ghoul"]), (8, ["Ghoul"])])
def test_sleep_takes_the_weakest_first(table, last, asleep):
    """The ghoul has 22 HP and the wight 45."""
    under_way(table)
    change(table, "Ghoul", unseen=False)
    aim(table, "sleep", Wight=1, Ghoul=1, **{"die.spell.dice": [5, 5, 5, 5, last]})
    assert [name for name in ("Wight", "Ghoul") if on_monster(table, name)] == asleep


@pytest.mark.parametrize(("face", "wounds", "borne"), [(15, 10, 1), (2, 5, 0)])
def test_an_acid_arrow_clings_on_a_hit_and_splashes_on_a_miss(table, face, wounds, borne):
    under_way(table)
    dice = dict.fromkeys(("die.spell.1.damage", "die.spell.damage"), (1, 2, 3, 4))
    aim(table, "acid-arrow", face, Wight=1, **dice)
    assert (row(table, "Wight").wounds, len(on_monster(table, "Wight"))) == (wounds, borne)


def test_a_hidden_monster_is_neither_offered_nor_reached(table):
    under_way(table)
    dialog = table.owner.open("spell", table.hero, spell(table, "bane")).text
    assert "Wight" in dialog and "Ghoul" not in dialog and row(table, "Ghoul").id not in dialog
    data = at(table, "bane", 20, Ghoul=1)
    assert "Ghoul" not in table.owner.refused("cast-spell", table.hero, data["means"], **data)


def test_a_spell_against_monsters_is_not_cast_on_a_companion(table):
    table.owner.refused("cast-spell", table.hero, spell(table, "hold-person"), on=table.friend)


def test_the_effects_on_one_bearer_have_a_limit(table):
    for number in range(MOST_ON_ONE):
        table.owner.do("impose-condition", table.hero, name=f"Curse {number}")
    assert "End one first" in table.owner.refused("impose-condition", table.hero, name="More")
    table.owner.do("impose-condition", table.hero, name="curse 3", lasts=1)
    assert len(running(table)) == MOST_ON_ONE


@pytest.mark.parametrize(("key", "note"), [("shatter", "crystal"), ("shocking-grasp", "metal")])
def test_what_cannot_be_worked_out_is_a_note_on_the_spells_roll(table, key, note):
    asked = table.owner.tap("cast-spell", table.hero, spell(table, key), roll="on")
    assert asked["Haversack-Outcome"] == "ask" and note in asked.text
