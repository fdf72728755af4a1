from unittest.mock import patch

import pytest

from sheets.table.demo.cast import thing
from tests.vitals.health.states import asked, death_saves, down, make_caster, make_healer


@pytest.fixture
def t(table):
    """The hero can heal, and the friend has been down for two rounds."""
    make_healer(table)
    table.set(table.friend, **down(2))
    return table


def potion(t):
    return {"holder": t.hero, "item": t.item("potion-of-healing")}


def kit_uses(t):
    return t.things("healers-kit")[0].uses


@pytest.mark.parametrize(("faces", "life", "hp"), [((5, 15), "conscious", 7), ((1, 5), "dead", 0)])
def test_a_potion_is_spent_whether_or_not_it_comes_in_time(t, faces, life, hp):
    dice = {"sum.healing": 5, **death_saves(t.friend, *faces)}
    t.owner.do("aid-potion", t.friend, **potion(t), **dice)
    assert (t.vitals(t.friend).life, t.vitals(t.friend).hp) == (life, hp)
    assert t.things("potion-of-healing")[0].quantity == 1


def test_the_second_prompt_carries_the_first_roll_and_nothing_is_spent_yet(t):
    before = t.rows()
    prompt = asked(t.owner.tap("aid-potion", t.friend, **potion(t), **{"sum.healing": 5}))
    assert 'name="sum.healing" value="5"' in prompt
    assert prompt.count(f'name="die.death.{t.friend}"') == 2
    assert t.rows() == before


def test_a_slot_is_spent_on_a_patient_who_turns_out_dead(t):
    dice = death_saves(t.friend, 1, 1)
    t.owner.do("aid-heal", t.friend, healer=t.hero, healing="9", slot=2, **dice)
    assert t.said().startswith("Frode is already dead.")
    assert t.sheet().character.slots_used == {2: 1}


def test_nothing_is_spent_on_someone_known_to_be_dead(t):
    t.set(t.friend, life="dead")
    t.owner.refused("aid-potion", t.friend, **potion(t), dice="app")
    t.owner.refused("aid-heal", t.friend, healer=t.hero, healing="9", slot=1)
    t.owner.refused("aid-treat", t.friend, healer=t.hero, dice="app")


def test_healing_oneself_with_a_pact_slot_keeps_both_changes(table):
    make_caster(table, "pact")
    table.set(hp=10)
    spell = {"healing": "1d8+3", "slot": "pact", "die.healing": 6}
    table.owner.do("aid-heal", table.hero, healer=table.hero, **spell)
    assert (table.vitals().hp, table.sheet().character.pact_slots_used) == (19, 1)


def test_a_missing_slot_is_refused_before_the_app_rolls_anything(t):
    with patch("campaigns.dice.secrets.randbelow") as roll:
        spell = {"healer": t.hero, "healing": "1d8", "slot": 9, "dice": "app"}
        assert "unspent slot" in t.owner.refused("aid-heal", t.friend, **spell)
    roll.assert_not_called()


def test_the_last_potion_is_drunk_from_its_own_dialog(table):
    table.give(table.hero, thing("potion-of-healing"))
    table.set(hp=10)
    item = potion(table)
    assert "Drink it: 2d4+2 HP" in table.owner.open("item", table.hero, item["item"]).text
    table.owner.do("aid-potion", table.hero, **item, **{"sum.healing": 8})
    assert (table.vitals().hp, table.things("potion-of-healing")) == (20, [])


def test_a_friend_may_use_the_potion_of_the_unconscious_on_them(t):
    t.give(t.friend, thing("potion-of-healing"))
    item = t.item("potion-of-healing", t.friend)
    assert item in t.owner.open("aid", t.friend).text
    dice = {"sum.healing": 2, **death_saves(t.friend, 10, 10)}
    t.owner.do("aid-potion", t.friend, holder=t.friend, item=item, **dice)
    assert t.vitals(t.friend).hp == 4


@pytest.mark.parametrize(
    ("ability", "life", "failures"), [("dex", "stable", 0), ("int", "dying", 1)]
)
def test_medicine_counts_after_the_owed_dice_with_the_chosen_ability(t, ability, life, failures):
    dice = {"die.medicine": 9, **death_saves(t.friend, 12, 15)}
    t.owner.do("aid-treat", t.friend, healer=t.hero, ability=ability, **dice)
    assert (t.vitals(t.friend).life, t.vitals(t.friend).failures) == (life, failures)
    assert kit_uses(t) == 9


def test_the_kit_is_used_but_no_check_is_asked_once_the_patient_is_found_dead(t):
    t.owner.do("aid-treat", t.friend, healer=t.hero, **death_saves(t.friend, 1, 2))
    assert (t.vitals(t.friend).life, kit_uses(t)) == ("dead", 9)


def test_without_a_kit_one_can_only_determine_the_state(table):
    table.set(table.friend, **down(2))
    assert "kit" in table.owner.refused("aid-treat", table.friend, healer=table.hero, dice="app")
    dice = death_saves(table.friend, 4, 15)
    table.owner.do("aid-examine", table.friend, healer=table.hero, **dice)
    vitals = table.vitals(table.friend)
    assert (vitals.successes, vitals.failures, vitals.death_saves_owed) == (1, 1, 0)


def test_the_unconscious_treat_nobody(t):
    t.set(**down(1))
    assert "cannot do that now" in t.owner.refused("aid-treat", t.friend, healer=t.hero, dice="app")
    assert "None of your characters" in t.owner.open("aid", t.friend).text


@pytest.mark.parametrize(("face", "level"), [(5, 1), (4, 2)])
def test_lesser_restoration_takes_a_second_level_slot_and_a_dc_10_save(t, face, level):
    t.set(exhaustion=2)
    t.owner.do("lesser-restoration", t.hero, healer=t.hero, slot="lowest", **{"die.recovery": face})
    assert (t.vitals().exhaustion, t.sheet().character.slots_used) == (level, {2: 1})


def test_greater_restoration_needs_no_save_but_a_fifth_level_slot_or_none(t):
    t.set(t.friend, exhaustion=3)
    assert "level 5" in t.owner.refused("greater-restoration", t.friend, healer=t.hero, slot=3)
    t.owner.do("greater-restoration", t.friend, healer=t.hero)
    assert t.vitals(t.friend).exhaustion == 2
