import pytest

from rules import rests
from rules.character import ClassLevel, Life, RestKind, Vitals
from rules.rests import Rest, Returning
from tests.rules.heroes import codes, hero, levels, refused

SHORT, LONG, FULL = map(Rest, RestKind)
MIXED = (ClassLevel("Wizard", 2, 6, 2), ClassLevel("Fighter", 3, 10, 2))


def spent(step):
    return [each.hit_dice_spent for each in step.character.classes]


def test_the_chosen_die_is_spent_from_a_class_that_has_one_left():
    classes = (ClassLevel("A", 1, 10), ClassLevel("B", 1, 8, 1), ClassLevel("C", 2, 8))
    step = rests.spend_to_heal(hero(hp=3, classes=classes), SHORT, 8, 5)
    assert (spent(step), step.character.vitals.hp) == ([0, 1, 1], 8)


@pytest.mark.parametrize(
    ("facts", "rest", "sides", "code"),
    [
        ({"hp": 3}, SHORT, 6, "rest.no_die_left"),
        ({"hp": 3}, SHORT, 12, "rest.no_die_left"),
        ({"hp": 20}, SHORT, 10, "rest.hp_full"),
        ({"hp": 3}, FULL, 10, "rest.no_dice_needed"),
        ({"hp": 0, "life": Life.DYING}, LONG, 10, "rest.dying"),
    ],
)
def test_a_useless_die_is_refused_before_it_is_rolled(facts, rest, sides, code):
    with refused(code):
        rests.check_healing(hero(classes=MIXED, **facts), rest, sides)


def test_a_face_that_the_hit_die_lacks_is_refused():
    with refused("dice.no_such_face"):
        rests.spend_to_heal(hero(hp=3), SHORT, 10, 11)


def test_durable_heals_at_least_2_even_with_a_poor_con():
    assert rests.hit_die_healing(hero(con=6, durable=True), 10, 1).value == 2


def test_only_a_made_save_counts_towards_the_cap():
    tired = hero(exhaustion=3)
    assert rests.spend_to_recover(tired, SHORT, 10, made=False).rest == SHORT
    capped = rests.spend_to_recover(tired, SHORT, 10, made=True).rest
    with refused("rest.cap_reached"):
        rests.recovery_test(tired, capped, 10)


def test_the_largest_dice_return_unless_the_player_picks():
    derived = hero(classes=MIXED)
    assert spent(rests.finish(derived, LONG)) == [1, 0]
    assert spent(rests.finish(derived, LONG, [6, 6])) == [0, 1]
    assert spent(rests.finish(derived, SHORT)) == [2, 2]


@pytest.mark.parametrize("picked", [[8], [10, 10, 10], [6, 6, 10, 10]])
def test_dice_that_are_not_spent_or_too_many_cannot_be_picked(picked):
    with refused("rest.bad_pick"):
        rests.finish(hero(classes=MIXED), LONG, picked)


def test_the_preview_says_how_many_returning_dice_would_be_wasted():
    derived = hero(classes=(ClassLevel("Fighter", 7, 10, 3),))
    assert rests.returning_dice(derived, RestKind.LONG) == Returning((10, 10, 10), wasted=1)


def test_a_short_rest_returns_pact_slots_and_no_others():
    caster = hero(
        classes=levels(sorcerer=5, warlock=3), slots_used={1: 2}, pact_slots_used=2, temp_hp=4
    )
    short, long = rests.finish(caster, SHORT).character, rests.finish(caster, LONG)
    assert (short.slots_used, short.pact_slots_used, short.vitals.temp_hp) == ({1: 2}, 0, 4)
    assert (long.character.slots_used, long.character.vitals.temp_hp) == ({}, 0)
    assert codes(long.told) == [
        "rest.ended",
        "rest.temp_hp_ended",
        "rest.pact_slots_back",
        "rest.slots_back",
    ]


def test_a_full_rest_clears_everything_but_refills_no_water():
    worn = hero(hp=0, life=Life.STABLE, exhaustion=6, tough_saves_owed=1, classes=MIXED, water=1)
    step = rests.finish(worn, FULL)
    assert (step.character.vitals, spent(step), step.character.water) == (Vitals(20), [0, 0], 1)


def test_the_stable_wake_during_a_long_rest_but_not_a_short_one():
    stable = hero(hp=0, life=Life.STABLE)
    assert rests.finish(stable, LONG).character.vitals == Vitals(1)
    assert rests.finish(stable, SHORT).character.vitals == stable.vitals


@pytest.mark.parametrize(
    ("faces", "life", "rest"),
    [([20, 12], Life.STABLE, LONG), ([1, 2], Life.DEAD, None), ([2, 12], Life.DYING, None)],
)
def test_a_rest_first_determines_the_state_of_the_dying(faces, life, rest):
    step = rests.start(hero(hp=0, life=Life.DYING, death_saves_owed=2), RestKind.LONG, faces)
    assert (step.character.vitals.life, step.rest) == (life, rest)


def test_no_rest_raises_the_dead():
    with refused("dying.is_dead"):
        rests.finish(hero(hp=0, life=Life.DEAD), FULL)
