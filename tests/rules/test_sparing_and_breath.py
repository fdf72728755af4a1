import pytest

from rules import casting, dying, spells
from rules.character import Ability, Life
from tests.rules.heroes import hero, levels


@pytest.mark.parametrize(("faces", "life"), [((4, 5), Life.STABLE), ((1, 5), Life.DEAD)])
def test_sparing_stabilizes_whoever_is_not_dead_already(faces, life):
    patient = hero(hp=0, life=Life.DYING, rounds_down=2, death_saves_owed=2)
    assert dying.spare(patient, faces).vitals.life == life


@pytest.mark.parametrize(
    ("key", "helps", "harms"),
    [
        ("spare-the-dying", True, False),
        ("cure-wounds", True, False),
        ("fireball", False, True),
        ("sleep", False, False),
    ],
)
def test_a_spell_helps_or_harms_or_does_neither(key, helps, harms):
    assert (spells.find(key).helps, spells.find(key).harms) == (helps, harms)


def test_an_improvised_saving_attack_keeps_its_typed_figures_at_any_level():
    cast = casting.improvised(hero(classes=levels(fighter=17)), 14, Ability.DEX, "3d6", half=True)
    assert (cast.caster.dc.value, cast.formula) == (14, "3d6")
    assert cast.damage_taken(9, landed=False) == 4


def test_the_suggested_dc_is_the_spell_dc_or_else_follows_con():
    assert casting.usual_dc(hero(con=16)) == 13
    assert casting.usual_dc(hero(con=16, int=12, classes=levels(wizard=1))) == 11
