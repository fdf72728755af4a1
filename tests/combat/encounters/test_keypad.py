import re

from tests.combat.encounters.fights import under_way


def test_initiative_is_typed_on_a_keyboard_that_has_a_minus(table):
    under_way(table)
    fields = re.findall(r'<input name="initiative"[^>]*>', table.gm.open("encounters").text)
    assert fields and not any("inputmode" in field for field in fields)
