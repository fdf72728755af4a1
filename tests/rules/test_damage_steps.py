import pytest

from rules import damage
from rules.criticals import critical_faces
from rules.damage import Twist
from tests.rules.heroes import hero, levels, wearing


def steps(derived, amount, kind, **how):
    told = damage.arithmetic(damage.damage_taken(derived, amount, kind, **how))
    return [" ".join(str(each.values[k]) for k in ("before", "step", "after")) for each in told]


def test_each_step_of_the_damage_is_told_in_order():
    derived = hero(
        classes=levels(fighter=5),
        things=(wearing("heavy"),),
        armor_training=frozenset({"heavy"}),
        resistances=frozenset({"slashing"}),
        vulnerabilities=frozenset({"slashing"}),
    )
    told = steps(derived, 21, "slashing", twist=Twist.HALF)
    assert told == ["21 ÷ 2 10", "10 − 3 7", "7 ÷ 2 3", "3 × 2 6"]
    assert steps(derived, 9, "fire", twist=Twist.IMMUNE) == ["9 × 0 0"]


@pytest.mark.parametrize(
    ("resisted", "matter"),
    [({"fire", "slashing"}, ["slashing", "fire"]), ({*damage.PHYSICAL, "cold"}, ["cold"])],
)
def test_a_type_matters_only_where_it_changes_the_damage(resisted, matter):
    assert damage.types_that_matter(hero(resistances=frozenset(resisted))) == matter


def test_a_defenders_critical_faces_mirror_the_attackers():
    assert (critical_faces(19), critical_faces(19, defending=True)) == ([19, 20], [1, 2])
