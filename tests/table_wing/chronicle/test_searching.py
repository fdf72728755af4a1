import pytest

from campaigns.history import searching
from campaigns.models import SearchBlock
from campaigns.web.routes import to
from sheets.table.chronicle import searching as views
from tests.campaigns.history.test_history import listed, older, tell
from tests.table_wing.chronicle.writing import close, note
from tests.table_wing.debts.routes import debt


@pytest.fixture(autouse=True)
def small_blocks(monkeypatch):
    monkeypatch.setattr(searching, "BLOCK", 2)


def test_one_search_finds_notes_evenings_debts_and_entries_whatever_the_spelling(table):
    note(table.gm, "Mara", "One two three four five six: she rows the Fähre.")
    close(table, recap="Over by FAEHRE.")
    debt(table, table.hero, "", stranger="Bo", reason="Fähre")
    recorded = table.campaign.revision
    reply = table.reader.open("search", q="fahre")
    for found in ("… six: she rows the Fähre.", "Over by FAEHRE.", "Hilda owes Bo 12 gp 5 sp.</b>"):
        assert found in reply.text
    assert listed(reply) == [recorded]
    assert "Nothing holds all" in table.reader.open("search", q="fahre troll").text


def test_the_history_is_searched_in_the_readers_language(table):
    debt(table, table.hero, table.friend)
    owed = [table.campaign.revision]
    tell(table, "So that its block is full.")
    path = to(table.id, "search")
    for language, own, foreign in (("de", "schuldet", "owes"), ("en", "owes", "schuldet")):
        headers = {"Accept-Language": language}
        assert listed(table.gm.get(path, {"q": f"frode {own}"}, headers=headers)) == owed
        assert listed(table.gm.get(path, {"q": foreign}, headers=headers)) == []


def test_a_reader_finds_only_what_their_link_may_see_whoever_searched_first(table):
    start = table.campaign.revision
    tell(table, "troll", table.hero)
    tell(table, "troll", table.friend)
    tell(table, "troll", table.hero, gm_only=True)
    tell(table, "troll", table.hero, audience="gm")
    tell(table, "troll", table.hero, audience=table.owner_link.player_id)
    tell(table, "The end.")
    seen = {"gm": [4, 3, 2, 1], "owner": [5, 2, 1], "reader": [2, 1], "sheet_reader": [1]}
    for who, entries in seen.items():
        found = listed(getattr(table, who).open("search", q="troll"))
        assert [each - start for each in found] == entries, who


def test_a_long_history_is_read_in_steps_once_and_its_matches_come_in_pages(table, monkeypatch):
    monkeypatch.setattr(searching, "MOST_NEW_BLOCKS", 3)
    monkeypatch.setattr(views, "MOST_ENTRIES", 2)
    start = table.campaign.revision
    for text in ["troll"] * 3 + ["goblin"] * 9:
        tell(table, text)
    assert "Still reading" in table.gm.open("search", q="troll").text
    reply = table.gm.open("search", q="troll")
    assert "Still reading" not in reply.text and listed(reply) == [start + 3, start + 2]
    assert listed(table.gm.get(to(table.id, "search") + older(reply))) == [start + 1]
    blocks = SearchBlock.objects.count()
    assert blocks == table.campaign.revision // 2
    SearchBlock.objects.update(edition="an earlier release", text="")
    assert len(listed(table.gm.open("search", q="goblin"))) == 2
    assert SearchBlock.objects.count() == blocks
