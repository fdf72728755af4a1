import pytest

from campaigns.dice import Dice
from rules.defense import Outcome
from sheets.combat.attacks.forcing import Target
from sheets.combat.spells import actions, effects
from sheets.combat.spells.book import known_spell
from tests.combat.spells.casters import knows, train, wizard_with


def used(table):
    character = table.sheet().character
    return dict(character.slots_used), character.pact_slots_used


def cast_at(table, spell_id, targets, dice):
    def act(scene):
        scene.dice, sheet = Dice({k: [str(v)] for k, v in dice.items()}), table.sheet()
        cast = actions.cast(scene, sheet, known_spell(sheet.id, spell_id))
        return effects.aim(scene, sheet, cast, targets)

    return [(each.target.label, each.outcome, each.damage) for each in table.write(act)]


def test_upcasting_spends_the_chosen_slot_and_names_the_scaled_dice(table):
    table.owner.do("cast-spell", table.hero, wizard_with(table, "burning-hands"), slot=3)
    assert used(table) == ({3: 1}, 0)
    assert "5d6" in table.said()


@pytest.mark.parametrize("slot", ["ritual", "free"])
def test_a_ritual_and_a_free_casting_spend_nothing(table, slot):
    table.owner.do("cast-spell", table.hero, wizard_with(table, "identify"), slot=slot)
    assert used(table) == ({}, 0)


def test_a_spell_is_refused_without_a_slot_left_and_at_exhaustion_6(table):
    fireball = wizard_with(table, "fireball")
    table.set(slots_used={"3": 2})
    assert "none is left" in table.owner.refused("cast-spell", table.hero, fireball)
    table.set(exhaustion=6)
    for name in ("cast-spell", "roll-spell"):
        assert "cannot cast" in table.owner.refused(name, table.hero, fireball, slot="free")


def test_a_short_rest_returns_pact_slots_and_no_others(table):
    train(table, sorcerer=5, warlock=3)
    shatter = knows(table, "shatter")
    for slot in ("pact", "pact", "2", "3"):
        table.owner.do("cast-spell", table.hero, shatter, slot=slot)
    assert used(table) == ({2: 1, 3: 1}, 2)
    table.owner.do("start-rest", table.hero, kind="short")
    table.owner.do("finish-rest", table.hero)
    assert used(table) == ({2: 1, 3: 1}, 0)


def test_a_pip_spends_and_regains_a_slot(table):
    train(table, wizard=5)
    for regain in ("", "", "on"):
        table.owner.do("mark-slot", table.hero, slot=2, regain=regain)
    assert used(table) == ({2: 1}, 0)


def test_rolling_again_uses_the_slots_dice_and_spends_nothing(table):
    dice = {"die.spell.1": 10, "sum.spell.damage": 21}
    table.owner.do("roll-spell", table.hero, wizard_with(table, "moonbeam"), slot=3, **dice)
    assert used(table) == ({}, 0)
    assert all(text in table.said() for text in ("10 + 15 = 25", "3d10", "resists takes 10"))


def test_each_target_of_a_saving_attack_gets_its_own_roll_and_a_tie_lands(table):
    targets = [Target("Ogre", save_bonus=4), Target("Imp", save_bonus=9)]
    dice = {"die.spell.1": 11, "die.spell.2": 15, "sum.spell.damage": 27}
    strikes = cast_at(table, wizard_with(table, "fireball"), targets, dice)
    assert strikes == [("Ogre", Outcome.HIT, 27), ("Imp", Outcome.AVOIDED, 13)]
    assert "31" not in table.said()
    assert "DC" not in table.said()


def test_a_cantrip_that_is_resisted_asks_for_no_damage(table):
    spell, imp = wizard_with(table, "acid-splash"), Target("Imp", save_bonus=3)
    assert cast_at(table, spell, [imp], {"die.spell.1": 9}) == [("Imp", Outcome.AVOIDED, 0)]


def test_each_beam_is_an_attack_of_its_own_with_its_own_megacrit(table):
    targets = [Target("Ogre", ac=11), Target("Imp", ac=13)]
    dice = {"die.spell.1": 20, "die.spell.1.damage.mega": 20, "die.spell.2": 5}
    strikes = cast_at(table, wizard_with(table, "eldritch-blast"), targets, dice)
    assert strikes == [("Ogre", Outcome.CRITICAL, 20), ("Imp", Outcome.AVOIDED, 0)]


def test_darts_are_shared_out_and_never_miss(table):
    dice = {"sum.spell.1.damage": 5, "die.spell.2.damage": 4}
    strikes = cast_at(table, wizard_with(table, "magic-missile"), [Target("A"), Target("B")], dice)
    assert strikes == [("A", Outcome.HIT, 7), ("B", Outcome.HIT, 5)]


def test_whoever_is_down_is_the_first_to_be_offered_healing(table):
    cure = wizard_with(table, "cure-wounds")
    table.gm.do("damage", table.friend, amount=table.sheet(table.friend).derived.hit_points[0])
    offered = table.owner.open("spell", table.hero, cure).text.partition("For whom")[2]
    assert offered.index("Frode") < offered.index("Hilda") < offered.index("in-reach")


def test_healing_oneself_keeps_both_the_hp_and_the_spent_slot(table):
    cure = wizard_with(table, "cure-wounds")
    table.set(hp=10)
    sent = {"slot": 2, "roll": "on", "patient": table.hero, "sum.spell.dice": 9}
    table.owner.do("cast-spell", table.hero, cure, **sent)
    assert (table.vitals().hp, used(table)) == (23, ({2: 1}, 0))


@pytest.mark.parametrize(("faces", "life", "hp"), [([12, 3], "conscious", 7), ([1, 3], "dead", 0)])
def test_healing_a_companion_spends_the_slot_even_if_too_late(table, faces, life, hp):
    table.set(table.friend, hp=0, life="dying", rounds_down=2, death_saves_owed=2)
    dice = {"die.spell.dice": 3, f"die.death.{table.friend}": faces}
    word = wizard_with(table, "healing-word")
    table.owner.do("cast-spell", table.hero, word, roll="on", patient=table.friend, **dice)
    vitals = table.vitals(table.friend)
    assert (vitals.life, vitals.hp, used(table)) == (life, hp, ({1: 1}, 0))


def test_only_a_spell_for_many_heals_several_and_none_heals_nobody(table):
    cure, prayer = wizard_with(table, "cure-wounds"), knows(table, "prayer-of-healing")
    both = [table.hero, table.friend]
    for each in both:
        table.set(each, hp=1)
    sent = {"roll": "on", "sum.spell.dice": 6}
    assert "Choose whom" in table.owner.refused("cast-spell", table.hero, cure, **sent)
    assert "Too many" in table.owner.refused("cast-spell", table.hero, cure, patient=both, **sent)
    table.owner.do("cast-spell", table.hero, prayer, patient=both, **sent)
    assert [table.vitals(each).hp for each in both] == [11, 11]


def test_false_life_gives_temporary_hp(table):
    sent = {"slot": 2, "roll": "on", "patient": table.hero, "die.spell.dice": 2}
    table.owner.do("cast-spell", table.hero, wizard_with(table, "false-life"), **sent)
    assert table.vitals().temp_hp == 11


def test_lesser_restoration_spends_one_slot_and_gives_the_patient_a_save(table):
    table.set(table.friend, exhaustion=2)
    sent = {"roll": "on", "patient": table.friend, "die.recovery": 5}
    table.owner.do("cast-spell", table.hero, wizard_with(table, "lesser-restoration"), **sent)
    assert (table.vitals(table.friend).exhaustion, used(table)) == (1, ({2: 1}, 0))
