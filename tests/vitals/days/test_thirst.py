import pytest

from tests.vitals.days.routes import on_half_water


@pytest.mark.parametrize(("face", "levels"), [(9, 1), (10, 0)])
def test_on_half_the_water_a_con_save_of_15_avoids_the_exhaustion(table, face, levels):
    table.gm.do("thirst-save", *on_half_water(table).args, **{"die.thirst": face})
    assert table.vitals().exhaustion == levels
