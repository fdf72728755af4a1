import pickle

import pytest

from rules.character import Ability, AdjustBy, Adjustment, Casting, ClassLevel
from rules.classes import all_classes, class_label, find_class, level_row
from rules.figures import Step
from rules.hit_points import HitDice, base_hp_for
from rules.inventory import Load
from rules.phrases import named
from rules.sizes import Size
from rules.species import find_species, species_label
from rules.spell_slots import Slots
from rules.tables import rows
from rules.things import Thing
from tests.rules.heroes import fixed, hero, levels, rocks, wearing

PLATE = wearing("heavy", 18, max_dex=0, strength_needed=15)
SHIELD = wearing("shield", 2)


def test_the_rules_pages_example_has_28_slots_and_says_why():
    tim = hero(size=Size.LARGE, str=12, con=16, things=rocks(28))
    assert [reason.amount for reason in tim.carrying.limit.reasons] == [22, 6]
    assert (tim.carrying.load, tim.speed.value) == (Load.FINE, 30)


def test_derived_survives_pickling():
    derived = hero(things=(PLATE,), conditions=frozenset({"prone"}), exhaustion=2)
    assert pickle.loads(pickle.dumps(derived)) == derived


@pytest.mark.parametrize(("level", "bonus"), [(1, 2), (4, 2), (5, 3), (9, 4), (16, 5), (20, 6)])
def test_proficiency_follows_the_total_level(level, bonus):
    assert hero(classes=levels(fighter=1, rogue=level - 1)).proficiency.value == bonus


@pytest.mark.parametrize(
    ("facts", "ac"),
    [
        ({"dex": 14}, 12),
        ({"dex": 20, "things": (wearing("light", 12),)}, 17),
        ({"dex": 20, "things": (wearing("medium", 14, max_dex=2),)}, 16),
        ({"dex": 8, "things": (wearing("medium", 14, max_dex=2),)}, 13),
        ({"dex": 6, "things": (PLATE, SHIELD)}, 20),
        ({"things": (SHIELD, SHIELD)}, 12),
        ({"things": (wearing("heavy", 18, thing={"worn": False}),)}, 10),
        ({"things": (wearing("heavy", 18, thing={"bonus": 1}),)}, 19),
        ({"things": (wearing("shield", 2, thing={"bonus": 2}),)}, 14),
        ({"things": (wearing("heavy", 18, thing={"bonus": 1, "needs_attunement": True}),)}, 18),
        ({"dex": 14, "con": 16, "classes": levels(barbarian=1), "things": (SHIELD,)}, 17),
        ({"con": 18, "classes": levels(barbarian=1), "things": (wearing("light", 11),)}, 11),
        ({"con": 8, "classes": levels(barbarian=1)}, 10),
        ({"dex": 16, "wis": 16, "classes": levels(monk=1)}, 16),
        ({"dex": 16, "wis": 16, "classes": levels(monk=1), "things": (SHIELD,)}, 15),
        ({"cha": 16, "unarmored_ability": Ability.CHA}, 13),
        ({"dex": 14, "natural_armor": 13, "things": (wearing("light", 11), SHIELD)}, 17),
        ({"natural_armor": 13, "things": (PLATE,)}, 18),
    ],
)
def test_the_best_armor_class_that_applies_counts(facts, ac):
    assert hero(**facts).ac.value == ac


def test_armor_of_another_size_gives_nothing_and_the_sheet_says_so():
    ac = hero(size=Size.LARGE, things=(PLATE,)).ac
    assert (ac.value, ac.reasons[-1].why.code) == (10, "ac.misfit")


def test_enlarge_adds_slots_and_the_armor_still_fits():
    giant = hero(things=(PLATE,), adjustments=(Adjustment("Enlarge", "size", 1),))
    assert (giant.size, giant.carrying.limit.value, giant.ac.value) == (Size.LARGE, 22, 18)


@pytest.mark.parametrize(
    ("facts", "speed"),
    [
        ({"str": 14, "things": (PLATE,)}, 20),
        ({"str": 15, "things": (PLATE,)}, 30),
        ({"species": "Bergzwerg", "speed": 25, "things": (PLATE,)}, 25),
        ({"speed": 5, "things": (PLATE,)}, 0),
        ({"classes": levels(barbarian=4)}, 30),
        ({"classes": levels(barbarian=5)}, 40),
        ({"classes": levels(barbarian=5), "str": 18, "things": (PLATE,)}, 30),
        ({"classes": levels(monk=1)}, 30),
        ({"classes": levels(monk=6)}, 45),
        ({"classes": levels(monk=6), "things": (SHIELD,)}, 30),
        ({"adjustments": (Adjustment("Longstrider", "speed", 10),), "exhaustion": 2}, 20),
        ({"conditions": frozenset({"grappled"})}, 0),
        ({"conditions": frozenset({"prone", "homesick"})}, 30),
        ({"hp": 0, "life": "stable"}, 0),
        ({"burden": 2000}, 15),
    ],
)
def test_speed_follows_armor_class_features_load_and_conditions(facts, speed):
    assert hero(**facts).speed.value == speed


def test_speed_explains_flat_changes_before_each_halving():
    reasons = hero(things=(PLATE, *rocks(19)), exhaustion=2).speed.reasons
    assert [(reason.step, reason.amount) for reason in reasons] == [
        (Step.BASE, 30),
        (Step.ADD, -10),
        (Step.HALVE, 10),
        (Step.HALVE, 5),
    ]


@pytest.mark.parametrize(
    ("worn", "attuned", "active", "slots"),
    [
        (True, True, True, 22),
        (True, False, True, 18),
        (False, True, True, 18),
        (True, True, False, 18),
    ],
)
def test_gauntlets_set_strength_only_while_worn_and_attuned(worn, attuned, active, slots):
    gauntlets = Thing("Gauntlets", id="g", worn=worn, needs_attunement=True, attuned=attuned)
    might = Adjustment("Might", "str", 19, AdjustBy.AT_LEAST, thing_id="g", active=active)
    assert hero(things=(gauntlets,), adjustments=(might,)).carrying.limit.value == slots


def test_adjustments_set_then_add_then_floor_in_whatever_order_they_were_entered():
    floor, bonus = Adjustment("Bark", "ac", 16, AdjustBy.AT_LEAST), Adjustment("Faith", "ac", 2)
    assert hero(adjustments=(floor, bonus, fixed("ac", 13))).ac.value == 16
    assert hero(adjustments=(floor, bonus, fixed("ac", 15))).ac.value == 17


def test_the_critical_range_can_be_widened_but_a_1_never_crits():
    assert hero(adjustments=(Adjustment("Keen", "crit_from", -1),)).crit_from.value == 19
    assert hero(adjustments=(fixed("crit_from", 0),)).crit_from.value == 2


def test_maximum_hp_adds_con_and_tough_for_each_level_then_adjusts_then_halves():
    aided = hero(
        classes=levels(fighter=3),
        con=14,
        tough=True,
        exhaustion=4,
        adjustments=(Adjustment("Aid", "max_hp", 5),),
    )
    figures = (aided.natural_max_hp, aided.rested_max_hp, aided.max_hp)
    assert [figure.value for figure in figures] == [32, 37, 18]


@pytest.mark.parametrize("typed", [1, 52])
def test_a_typed_maximum_comes_back_unchanged(typed):
    base = base_hp_for(typed, 5, 3, tough=True)
    assert hero(base_hp=base, classes=levels(fighter=5), con=16, tough=True).max_hp.value == typed


def test_hit_dice_are_pooled_by_size_and_never_fall_below_none():
    classes = (ClassLevel("A", 2, 8, 1), ClassLevel("B", 3, 10, 7), ClassLevel("C", 1, 8))
    derived = hero(classes=classes)
    assert derived.hit_dice == (HitDice(10, 3, 3), HitDice(8, 3, 1))
    assert derived.hit_dice_left == 2


@pytest.mark.parametrize("name", ["Bard", "Cleric", "Druid", "Paladin", "Ranger", "Sorcerer"])
def test_a_single_class_has_the_slots_of_its_own_table(name):
    for level in range(1, 21):
        slots = hero(classes=levels(**{name: level})).spell_slots
        assert tuple(each.maximum for each in slots) == level_row(name, level).spell_slots


@pytest.mark.parametrize(("level", "slots"), [(2, []), (3, [2]), (4, [3]), (19, [4, 3, 3, 1])])
def test_a_third_caster_starts_at_level_3(level, slots):
    knight = hero(classes=(ClassLevel("Fighter", level, casting=Casting.THIRD),))
    assert [each.maximum for each in knight.spell_slots] == slots


def test_used_slots_are_taken_off_but_never_below_none():
    derived = hero(
        classes=levels(sorcerer=3, warlock=3), slots_used={1: 1, 2: 5}, pact_slots_used=1
    )
    assert derived.spell_slots == (Slots(1, 4, 3), Slots(2, 2, 0))
    assert derived.pact_slots == Slots(2, 2, 1)


def test_each_casting_class_has_its_own_dc_and_attack():
    derived = hero(
        classes=levels(cleric=2, fighter=1, wizard=2),
        wis=16,
        int=12,
        adjustments=(Adjustment("Wand", "spell_attack", 1),),
    )
    assert [(each.dc.value, each.attack.value) for each in derived.casters] == [(14, 7), (12, 5)]


def test_classes_and_species_are_found_in_both_languages_in_any_case():
    assert find_class(" KÄMPFERIN ") is find_class("fighter") is all_classes()[4]
    assert find_class("magier").hit_die == 6
    assert (find_species("zwerg").speed, find_species("GOLIATH").powerful_build) == (25, True)
    assert (find_class("Artificer"), find_species("Tortle"), find_species("")) == (None,) * 3


def test_known_names_are_labelled_in_both_languages_and_homebrew_as_typed():
    assert (class_label("rogue"), class_label("Witch")) == (
        named("Rogue", "Schurke"),
        named("Witch"),
    )
    assert species_label("mensch") == named("Human", "Mensch")
    assert species_label("Tortle") == named("Tortle")


def test_every_weapon_that_a_class_trains_is_in_the_catalogue():
    trained = {key for each in all_classes() for key in each.weapon_training}
    assert trained - {row["key"] for row in rows("weapons")} == {"simple", "martial"}
