import pytest

from tests.browser.story import dragon, dungeon, journey, resting, returning, sword
from tests.browser.story.people import BUDGETS, Table


@pytest.mark.longest
def test_a_party_of_level_7_plays_an_evening_in_german_within_the_budgets(new_page, server):
    table = Table(new_page, server)
    for chapter in (journey, dungeon, dragon, sword, resting, returning):
        for scene in chapter.SCENES:
            scene(table)
    assert table.measured == set(BUDGETS)
