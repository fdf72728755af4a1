from datetime import timedelta

from django.db.models import F

from campaigns.models import Grant
from campaigns.people import presence
from tests.table import Browser


def report(table, browser):
    return browser.tap("seen", revision=table.campaign.revision)


def a_week_passes():
    Grant.objects.update(last_seen=F("last_seen") - timedelta(days=7))


def test_only_a_posted_report_counts_as_seen_and_it_changes_no_revision(table):
    revision = table.campaign.revision
    table.owner.open("sheet", table.hero)
    assert presence.last_seen(table.id) == {}
    report(table, table.owner)
    assert list(presence.last_seen(table.id)) == [table.owner_link.id]
    assert table.campaign.revision == revision


def test_someone_who_returns_is_told_once_what_they_missed_also_on_a_new_phone(table):
    table.gm.do("damage", table.hero, amount=11)
    report(table, table.owner)
    table.other.do("damage", table.friend, amount=4)
    table.gm.do("close-evening", title="The ford")
    a_week_passes()

    text = report(table, Browser(table, table.owner_link)).text
    assert "Since you were last here" in text
    assert "Frode" in text and "Recap: The ford" in text
    assert "Hilda" not in text
    assert report(table, table.owner).status_code == 204


def test_there_is_no_greeting_after_a_short_break_or_when_nothing_happened(table):
    report(table, table.owner)
    table.other.do("damage", table.friend, amount=4)
    assert report(table, table.owner).status_code == 204
    a_week_passes()
    assert report(table, table.owner).status_code == 204


def test_a_sheet_link_is_greeted_with_its_own_sheet_alone(table):
    report(table, table.sheet_reader)
    table.gm.do("damage", table.friend, amount=4)
    table.gm.do("damage", table.hero, amount=4)
    table.gm.do("close-evening", title="The ford")
    a_week_passes()
    text = report(table, table.sheet_reader).text
    assert "Hilda" in text
    assert "Frode" not in text and "The ford" not in text
