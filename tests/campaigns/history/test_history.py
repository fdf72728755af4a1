import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.history import reading
from campaigns.models import Campaign, Entry
from campaigns.web.routes import to
from rules.phrases import Phrase, named
from sheets.table.history.views import PAGE_LENGTH


def listed(reply):
    return [int(each) for each in re.findall(r'<li id="entry-(\d+)"', reply.text)]


def older(reply):
    found = re.search(r'href="(\?[^"]*)" rel="next"', reply.text)
    return found and found[1].replace("&amp;", "&")


def tell(table, text, *about, gm_only=False, audience=""):
    def act(scene):
        scene.say(named(text, text), *about, gm_only=gm_only)
        scene.audience = audience

    table.write(act)


def pad(table, count):
    """Entries about the friend."""
    first = table.campaign.revision + 1
    lines = [{"phrase": "Filler", "about": [table.friend]}]
    Entry.objects.bulk_create(
        Entry(campaign_id=table.id, revision=n, actor_id="gm", lines=lines, subjects=table.friend)
        for n in range(first, first + count)
    )
    Campaign.objects.filter(pk=table.id).update(revision=first + count - 1)


def test_paging_shows_every_entry_once_even_if_more_arrive_meanwhile(table):
    pad(table, 2 * PAGE_LENGTH)
    latest, reply = table.campaign.revision, table.gm.open("history")
    seen = listed(reply)
    assert len(seen) == PAGE_LENGTH
    pad(table, 5)
    while query := older(reply):
        reply = table.gm.get(to(table.id, "history") + query)
        seen += listed(reply)
    assert seen == list(range(latest, 0, -1))


def test_a_rare_filter_reads_one_stretch_at_a_time_and_never_the_changes(table):
    hit = table.owner.do("damage", table.hero, amount=3).revision
    pad(table, reading.REACH)
    gm = table.gm
    with CaptureQueriesContext(connection) as queries:
        reply = gm.open("history", about=table.hero, kind="fights")
    stretch, for_the_header = [each["sql"] for each in queries if "campaigns_entry" in each["sql"]]
    assert not re.search(r'COUNT\(|OFFSET|"changes"', stretch + for_the_header)
    assert for_the_header.endswith("LIMIT 1")
    assert listed(reply) == []
    assert listed(gm.get(to(table.id, "history") + older(reply))) == [hit]


def test_history_is_filtered_by_character_actor_and_kind(table):
    own = table.owner.do("damage", table.hero, amount=3).revision
    gms = table.gm.do("damage", table.friend, amount=4).revision
    rest = table.owner.do("start-rest", table.hero, kind="short").revision
    gm, olga = table.gm, table.owner_link.player_id
    assert listed(gm.open("history", kind="fights")) == [gms, own]
    assert listed(gm.open("history", kind="fights", about=table.friend)) == [gms]
    assert listed(gm.open("history", by=olga)) == [rest, own]
    assert listed(gm.open("sheet-history", table.hero, kind="rests")) == [rest]
    assert listed(gm.open("history", kind="rolls")) == []
    assert gm.open("history", kind="gossip").status_code == 422


def test_an_undone_roll_stays_visible_and_a_whole_rest_can_be_undone(table):
    table.set(hp=10)
    before = table.rows()
    table.owner.do("start-rest", table.hero, kind="short")
    roll = table.owner.do("rest-heal", table.hero, sides=10, dice="app")
    assert f'"revision": "{roll.revision}", "whole": "on"' in table.owner.open("history").text

    table.owner.do("undo", revision=roll.revision, whole="on")
    assert table.rows() == before
    reply = table.other.open("history", kind="rolls")
    assert listed(reply) == [roll.revision]
    assert 'class="undone"' in reply.text
    assert f"<b>{roll.dice[0]['face']}</b>" in reply.text


def test_undo_is_offered_to_whoever_acted_and_to_the_gm(table):
    offer = f'"revision": "{table.owner.do("damage", table.hero, amount=3).revision}"'
    for page in ("history", "party"):
        offered = [
            w
            for w in ("gm", "owner", "other", "reader")
            if offer in getattr(table, w).open(page).text
        ]
        assert offered == ["gm", "owner"]


@pytest.mark.parametrize("page", ["sheet-history", "sheet", "news"])
def test_nobody_reads_what_their_link_may_not_see(table, page):
    def mixed(scene):
        scene.say(named("Open-line"), table.hero)
        scene.say(named("Friend-line"), table.friend)
        scene.say(named("Secret-line"), table.hero, gm_only=True)

    table.write(mixed)
    tell(table, "Secret-entry", table.hero, audience="gm")

    def reads(browser):
        reply = browser.open(page, after=0) if page == "news" else browser.open(page, table.hero)
        return set(re.findall(r"\w+-(?:line|entry)", reply.text))

    assert reads(table.sheet_reader) == {"Open-line"}
    assert reads(table.owner) == reads(table.reader) == {"Open-line", "Friend-line"}
    if page != "news":
        assert reads(table.gm) == {"Open-line", "Friend-line", "Secret-line", "Secret-entry"}


def test_a_sheet_link_learns_neither_other_sheets_nor_the_list_of_players(table):
    assert table.sheet_reader.open("sheet-history", table.friend).status_code == 404
    assert "Theo" not in table.sheet_reader.open("sheet-history", table.hero).text


def test_news_are_the_others_entries_after_the_given_revision(table):
    tell(table, "Old news")
    after = table.campaign.revision
    table.owner.do("damage", table.hero, amount=3)
    table.other.do("damage", table.friend, amount=4)
    text = table.owner.open("news", after=after).text
    assert "Frode" in text
    assert "Hilda" not in text and "Old news" not in text


def test_news_name_who_acted_once(table):
    def news(said):
        after = table.campaign.revision
        table.write(lambda scene: scene.say(said))
        return table.owner.open("news", after=after).text

    assert "<b>GM:</b>" in news(Phrase("people.removed", name="Nia"))
    assert news(Phrase("rest.call_ended")).count("GM") == 1


def test_each_reader_gets_the_history_in_their_own_language(table):
    table.write(lambda scene: scene.say(Phrase("people.removed", name="Nia")))
    path = to(table.id, "history")
    assert "Nia leaves the table." in table.gm.get(path).text
    assert "Nia verlässt den Tisch." in table.gm.get(path, headers={"Accept-Language": "de"}).text
