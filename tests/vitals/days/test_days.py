from rules import supplies
from sheets.models.holder import Shortage
from sheets.table.demo.cast import thing
from tests.campaigns.journal.repeating import repeated
from tests.table import squeezed
from tests.things.stores.helpers import carrier, hoard


def has(table, holder_id=None):
    stock = table.sheet(holder_id).stock
    return tuple(supplies.amount(stock, supply) for supply in supplies.Supply)


def test_a_day_uses_food_and_water_and_boxes_refill_from_the_mule(table):
    mule = carrier(table, "mule", thing("rations", 10), thing("waterskin"))
    table.gm.do("pass-day")
    assert [has(table, pk) for pk in (table.hero, table.friend, mule)] == [(5, 5), (5, 5), (3, 3)]
    assert supplies.loose_rations(table.sheet().things) == 5
    assert table.campaign.day == 2


def test_neither_a_mule_left_behind_nor_loot_feeds_anyone(table):
    mule = carrier(table, "mule", thing("rations", 10))
    hoard(table, thing("rations", 10))
    table.gm.do("leave-store", mule, place="The inn")
    table.gm.do("pass-day")
    assert "Frode goes hungry" in table.said()
    assert (has(table, mule), table.sheet(table.friend).record.hungry_half_days) == ((10, 0), 2)


def test_exceptions_and_the_absent_use_nothing(table):
    table.gm.do("pass-day", food="all", water=table.hero)
    assert (has(table), has(table, table.friend)) == ((5, 5), (0, 4))
    table.other.do("set-attendance", table.friend, attendance="absent")
    table.gm.do("pass-day")
    assert (has(table), has(table, table.friend)) == ((4, 4), (0, 4))


def test_how_long_food_lasts_shows_on_the_party_page_and_the_sheet(table):
    assert "Food lasts 0 more days (2 if shared)" in squeezed(table.reader.open("party").text)
    carrier(table, "mule", thing("rations", 4))
    assert "Food lasts 4 more days" in table.reader.open("party").text
    assert "Food lasts 4 more days" in table.owner.open("sheet", table.hero).text


def test_a_journeys_many_shortages_are_summed_by_name(table):
    table.set(water=0)
    table.set(table.friend, water=1)
    table.gm.do("pass-day", days=3, food="all")
    page = squeezed(table.gm.open("party").text)
    assert "<b>Hilda +5</b>, <b>Frode +3</b>" in page and page.count('id="shortage-') == 5


def test_shortage_only_proposes_exhaustion_and_tough_applies_when_it_is_confirmed(table):
    table.set(water=0, tough=True)
    table.set(table.friend, water=0)
    table.gm.do("pass-day")
    assert table.vitals(table.friend).exhaustion == 0
    assert table.gm.open("party").text.count('id="shortage-') == 2
    assert 'id="shortage-' not in table.owner.open("party").text
    for shortage in Shortage.objects.all():
        table.gm.do("confirm-shortage", shortage.id)
        repeated(table.gm, "confirm-shortage", shortage.id)
    assert (table.vitals().exhaustion, table.vitals().tough_saves_owed) == (0, 1)
    assert table.vitals(table.friend).exhaustion == 1


def test_hunger_proposes_a_level_after_three_days_plus_con_and_can_be_waived(table):
    table.set(table.friend, hungry_half_days=8)
    table.gm.do("pass-day")
    assert not Shortage.objects.exists()
    table.gm.do("pass-day")
    table.gm.do("waive-shortage", Shortage.objects.get(supply="food", levels=1, day=2).id)
    assert (Shortage.objects.count(), table.vitals(table.friend).exhaustion) == (0, 0)


def test_all_waterskins_in_reach_are_filled(table):
    near, far = (carrier(table, "mule", thing("waterskin", 2, uses=1)) for _ in range(2))
    table.gm.do("leave-store", far, place="The inn")
    table.set(water=0)
    table.gm.do("fill-all-skins")
    assert [has(table, pk)[1] for pk in (table.hero, near, far)] == [5, 10, 2]
    repeated(table.gm, "fill-all-skins")
