from collections import Counter
from dataclasses import replace

import pytest

from rules import catalogue, defense
from rules.defense import Outcome
from rules.figures import Figure
from rules.phrases import named
from rules.rolls import D20Test, Edge, resolve
from tests.rules.heroes import fixed, hero

FACES = range(1, 21)
# One throw for each set of faces, with the number of ways in which it can fall.
SINGLES = [([face], 1) for face in FACES]
PAIRS = [([low, high], 1 if low == high else 2) for low in FACES for high in range(low, 21)]
KEEP = {Edge.NORMAL: max, Edge.ADVANTAGE: max, Edge.DISADVANTAGE: min}


def srd_attack(face, bonus, ac, crit_from):
    if face >= crit_from:
        return Outcome.CRITICAL
    return Outcome.HIT if face > 1 and face + bonus >= ac else Outcome.AVOIDED


@pytest.mark.parametrize(
    ("edge", "crit_from"), [*((edge, 20) for edge in Edge), (Edge.NORMAL, 19), (Edge.NORMAL, 18)]
)
@pytest.mark.slow
def test_a_defense_roll_has_the_odds_of_the_attack_roll_it_replaces(edge, crit_from):
    throws = SINGLES if edge == Edge.NORMAL else PAIRS
    for ac in range(5, 31):
        defender = hero(adjustments=(fixed("ac", ac),))
        for bonus in range(-5, 20):
            test = defense.defense_roll(defender, bonus, edge)
            defended, attacked = Counter(), Counter()
            for faces, ways in throws:
                defended[defense.defense_outcome(resolve(test, faces), crit_from)] += ways
                attacked[srd_attack(KEEP[edge](faces), bonus, ac, crit_from)] += ways
            assert defended == attacked, (ac, bonus)


@pytest.mark.parametrize("crit_from", [20, 18])
def test_the_face_needed_is_the_lowest_that_defends(crit_from):
    for bonus in range(-15, 15):
        test = defense.defense_roll(hero(), bonus)
        outcomes = [defense.defense_outcome(resolve(test, [face]), crit_from) for face in FACES]
        assert defense.face_to_defend(test, crit_from) == outcomes.index(Outcome.AVOIDED) + 1


def test_a_secret_bonus_leaves_all_but_1_and_20_to_the_gm():
    test = defense.defense_roll(hero())
    outcomes = [defense.defense_outcome(resolve(test, [face])) for face in (1, 19, 20)]
    assert outcomes == [Outcome.CRITICAL, None, Outcome.AVOIDED]
    assert defense.face_to_defend(test) is None


def test_a_saving_attack_may_need_more_than_a_d20_can_show():
    needed = [
        defense.face_needed(defense.saving_attack(hero(), Figure(13), bonus)) for bonus in (0, 13)
    ]
    assert needed == [9, 22]


def test_the_prone_defend_better_from_afar():
    assert defense.defense_roll(hero(conditions={"prone"}), adjacent=False).edge == Edge.ADVANTAGE


def test_adamantine_armor_blunts_critical_hits_only_while_it_is_worn():
    suit = catalogue.make("adamantine-armor:chain-mail")
    assert defense.blunted_by(hero(things=(suit,))) is None
    assert defense.blunted_by(hero(things=(replace(suit, worn=True),)))


def test_hits_on_the_paralyzed_are_critical_only_from_nearby():
    held = hero(conditions={"paralyzed"})
    assert defense.hits_are_critical(held.conditions)
    assert not defense.hits_are_critical(held.conditions, adjacent=False)
    assert not defense.hits_are_critical(hero(conditions={"stunned"}).conditions)


@pytest.mark.parametrize(
    ("face", "ac", "outcome"),
    [
        (1, 2, Outcome.AVOIDED),
        (9, 15, Outcome.AVOIDED),
        (10, 15, Outcome.HIT),
        (19, 30, Outcome.CRITICAL),
        (18, None, None),
    ],
)
def test_a_characters_own_attack_follows_the_srd(face, ac, outcome):
    rolled = resolve(D20Test(named("Sword"), Figure(5)), [face])
    assert defense.attack_outcome(rolled, ac, crit_from=19) == outcome
