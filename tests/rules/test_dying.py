import pytest

from rules import dying
from rules.character import Life, Vitals
from rules.healing import heal
from rules.house_rules import DeathRuling
from tests.rules.heroes import codes, hero, refused


def down(rounds=0, **facts):
    return hero(hp=0, life=Life.DYING, rounds_down=rounds, death_saves_owed=rounds, **facts)


def test_each_round_owes_a_die_and_the_sixth_forces_the_reveal():
    patient = down()
    for owed in range(1, 7):
        assert not dying.reveal_due(patient.vitals)
        patient = patient.with_vitals(dying.count_round(patient).vitals)
        assert dying.owed_dice(patient.vitals) == (20,) * owed
    assert dying.reveal_due(patient.vitals)
    with refused("dying.reveal_due"):
        dying.count_round(patient)


def test_an_undecided_reveal_keeps_the_tallies_and_the_round_count():
    after = dying.determine(down(2), [4, 15]).vitals
    assert after == Vitals(0, life=Life.DYING, successes=1, failures=1, rounds_down=2)


def test_becoming_stable_clears_the_tallies():
    assert dying.determine(down(3), [4, 15, 20]).vitals == Vitals(0, life=Life.STABLE)


def test_exactly_the_owed_dice_must_be_rolled():
    with refused("dice.wrong_count"):
        heal(down(3), 5, [12, 12])


def test_healing_in_time_wakes_the_patient_and_clears_the_tallies():
    change = heal(down(3, exhaustion=1), 5, [4, 4, 15])
    assert change.vitals == Vitals(5, exhaustion=1)
    assert codes(change.told) == ["dying.revealed", "hp.healed", "hp.back_up"]


def test_healing_too_late_is_lost_rather_than_refused():
    change = heal(down(2), 5, [1, 4])
    assert (change.vitals.life, change.vitals.hp) == (Life.DEAD, 0)
    assert change.told[-1].code == "hp.too_late"


def test_healing_for_nothing_wakes_nobody():
    assert heal(down(), 0).vitals.life == Life.DYING


def test_the_owed_dice_come_before_the_medicine_check():
    assert dying.treat(down(2), [1, 4], made=True, face=20).vitals.life == Life.DEAD
    change = dying.treat(down(2), [12, 12], made=True)
    assert codes(change.told) == ["dying.revealed", "dying.medicine_helped", "dying.stabilized"]


def test_the_stable_wake_with_1_hp():
    assert dying.wake(hero(hp=0, life=Life.STABLE, exhaustion=1)).vitals == Vitals(1, exhaustion=1)


@pytest.mark.parametrize(("exhaustion", "kept"), [(2, 2), (7, 6)])
def test_the_revived_keep_their_exhaustion_short_of_death(exhaustion, kept):
    body = hero(hp=0, life=Life.DEAD, failures=3, exhaustion=exhaustion)
    assert dying.revive(body).vitals == Vitals(1, exhaustion=kept)


@pytest.mark.parametrize(
    ("change", "code"),
    [
        (dying.count_round, "dying.not_dying"),
        (dying.wake, "dying.not_stable"),
        (dying.revive, "dying.not_dead"),
    ],
)
def test_the_conscious_are_not_counted_woken_or_revived(change, code):
    with refused(code):
        change(hero())


def test_six_dice_kill_more_often_when_failures_come_first():
    assert dying.deadliness(DeathRuling.FAILURES_FIRST) == 617
    assert dying.deadliness(DeathRuling.IN_ORDER) == 420
