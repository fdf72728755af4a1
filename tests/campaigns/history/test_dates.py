from datetime import date, datetime

from icalendar import Calendar

from campaigns.models import Campaign


def event(browser):
    (found,) = Calendar.from_ical(browser.open("calendar").content).walk("VEVENT")
    return found


def test_the_date_is_on_the_home_page_and_the_sheets_until_it_is_past(table):
    def shown():
        pages = table.owner.get("/"), table.sheet_reader.open("sheet", table.hero)
        return ["Tue, Jan. 1, 2999, 19:30" in page.text for page in pages]

    table.gm.do("plan-evening", date="2999-01-01", time="19:30", place="Olga's cellar")
    assert shown() == [True, True]
    assert "cellar" not in table.sheet_reader.open("sheet", table.hero).text
    assert "2999" not in table.invitee.get("/").text
    table.gm.do("plan-evening")
    assert shown() == [False, False]
    assert "from today on" in table.gm.refused("plan-evening", date="2001-01-01")
    Campaign.objects.update(next_date="2001-01-01")
    assert table.gm.open("calendar").status_code == 404


def test_a_moved_evening_updates_its_event_and_the_one_after_it_is_another(table):
    table.gm.do("plan-evening", date="2999-01-01", time="19:30", place="Cellar; left, down")
    first = event(table.owner)
    assert (first.start, first["LOCATION"]) == (datetime(2999, 1, 1, 19, 30), "Cellar; left, down")
    assert "LOCATION" not in event(table.sheet_reader)
    table.gm.do("plan-evening", date="2999-01-08")
    moved = event(table.owner)
    assert (moved.start, moved["UID"]) == (date(2999, 1, 8), first["UID"])
    assert moved["SEQUENCE"] > first["SEQUENCE"]
    table.gm.do("close-evening", title="The ford", date="2999-01-08")
    assert table.campaign.next_date == ""
    table.gm.do("plan-evening", date="2999-01-15")
    assert event(table.owner)["UID"] != first["UID"]
