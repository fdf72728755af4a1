import re
from dataclasses import fields

from campaigns.house_rules.forms import HouseRulesForm
from rules import inventory
from rules.house_rules import HouseRules
from rules.sizes import Size
from tests.character.characters.routes import edit


def test_every_setting_of_the_rules_is_on_the_page(table):
    page = table.gm.open("house-rules").text
    for setting in fields(HouseRules):
        assert setting.name in HouseRulesForm.base_fields
        assert f'name="{setting.name}"' in page
    assert "61.7%" in page
    assert "42.0%" in page


def test_a_changed_ruling_holds_for_the_next_hit(table):
    table.gm.do("change-house-rules", **edit(fall_ruling=("at_zero", "leftover")))
    table.owner.do("damage", table.hero, amount=44)
    assert (table.vitals().life, table.vitals().exhaustion) == ("dying", 0)


def test_a_setting_that_moved_meanwhile_is_a_conflict(table):
    table.gm.do("change-house-rules", **edit(drinks_per_day=(1, 2)))
    assert "meantime" in table.gm.refused("change-house-rules", **edit(drinks_per_day=(1, 3)))


def test_a_switch_can_be_turned_off(table):
    table.gm.do("change-house-rules", **{"was.penalty_on_player_rolls": "on"})
    assert table.campaign.house_rules.penalty_on_player_rolls is False


def test_the_reference_follows_the_rules_and_the_settings(table, monkeypatch):
    assert "<td>22 + 2m</td>" in table.reader.open("reference").text
    monkeypatch.setitem(inventory.BASE_SLOTS, Size.LARGE, 23)
    table.gm.do("change-house-rules", **edit(rations_per_day=(1, 3)))
    page = table.reader.open("reference").text
    assert "<td>23 + 2m</td>" in page
    assert "rations 3, drinks 1" in page


def test_an_explanation_gives_its_reasons_and_links_to_its_rule(table):
    text = table.owner.open("explain", table.hero, "limit").text
    assert re.search(
        r"18\s*</td>\s*<td>\s*Medium.*\+3\s*</td>\s*<td>\s*STR, higher than CON", text, re.S
    )
    anchor = re.search(r'/rules/#([\w-]+)"', text)[1]
    assert f'id="{anchor}"' in table.owner.open("reference").text
