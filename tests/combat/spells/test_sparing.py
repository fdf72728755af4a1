import pytest

from tests.combat.spells.casters import wizard_with
from tests.vitals.health.states import death_saves, down


@pytest.mark.parametrize(("faces", "life"), [((4, 5), "stable"), ((1, 5), "dead")])
def test_spare_the_dying_determines_the_state_and_then_stabilizes(table, faces, life):
    spell = wizard_with(table, "spare-the-dying")
    table.set(table.friend, **down(2))
    assert "Cast and stabilize" in table.owner.open("spell", table.hero, spell).text
    saves = death_saves(table.friend, *faces)
    table.owner.do("cast-spell", table.hero, spell, roll="on", patient=table.friend, **saves)
    assert (table.vitals(table.friend).life, table.vitals(table.friend).hp) == (life, 0)


def test_spare_the_dying_refuses_someone_on_their_feet(table):
    spell = wizard_with(table, "spare-the-dying")
    table.owner.refused("cast-spell", table.hero, spell, roll="on", patient=table.friend)
