import pytest

from tests.browser.campaign import dying, fighting, resting, returning, setting_up, travelling
from tests.browser.campaign.people import BUDGETS, Table


@pytest.mark.longest
def test_a_whole_campaign_plays_by_the_rules_and_within_every_tap_budget(new_page):
    table = Table(new_page)
    for chapter in (setting_up, travelling, fighting, resting, returning, dying):
        for scene in chapter.SCENES:
            scene(table)
    assert table.measured == set(BUDGETS)
