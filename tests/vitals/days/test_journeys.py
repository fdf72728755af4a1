import pytest

from sheets.models.holder import Shortage
from sheets.table.demo.cast import thing
from tests.things.stores.helpers import carrier
from tests.vitals.clock.test_clock import preview
from tests.vitals.days.test_days import has


def test_a_journey_names_the_first_day_of_want_in_advance(table):
    assert "Hilda goes hungry from day 6 on." in preview(table, "pass-day", days=7, water="all")
    table.gm.do("pass-day", days=7, water="all")
    assert (table.campaign.day, has(table)) == (8, (0, 5))
    assert "Hungry: day 2 of 5" in table.owner.open("sheet", table.hero).text
    assert "Starving: day 7 without food" in table.reader.open("party").text
    table.gm.do("confirm-shortages")
    assert (table.vitals().exhaustion, table.vitals(table.friend).exhaustion) == (0, 2)


@pytest.mark.parametrize("tough", [False, True])
@pytest.mark.parametrize("confirmed", [False, True])
def test_thirst_does_not_depend_on_when_the_gm_confirms(table, confirmed, tough):
    table.set(water=0, tough=tough)
    table.gm.do("pass-day")
    if confirmed:
        table.gm.do("confirm-shortages")
    table.gm.do("pass-day")
    assert Shortage.objects.get(day=2).levels == 2


def test_animals_eat_only_if_the_gm_wants_it_and_then_at_every_dawn(table):
    mule = carrier(table, "mule", thing("animal-feed", 3))
    table.gm.do("pass-day")
    table.gm.do("pass-day", feed_asked=1, feed="on")
    assert table.things("animal-feed", mule)[0].quantity == 2
    table.gm.do("pass-time", amount=3, unit="days")
    assert "2 × animal feed. The animals' feed falls short on day 5." in table.said()


def test_a_year_without_supplies_leaves_a_short_list_to_answer(table):
    table.gm.do("pass-day", days=365)
    assert Shortage.objects.count() <= 2 * 7
    table.gm.do("waive-shortages")
    assert not Shortage.objects.exists()
