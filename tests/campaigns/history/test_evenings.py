from campaigns.history import recaps
from campaigns.models import Evening
from tests.campaigns.history.test_history import tell


def close(table, title, **data):
    table.gm.do("close-evening", title=title, date="2026-03-01", **data)
    return Evening.objects.get(title=title)


def test_a_recap_tells_its_own_evening_without_what_was_hidden_or_undone(table):
    tell(table, "Last week.")
    close(table, "Before")
    tell(table, "A troll appears.")
    tell(table, "It has 84 HP.", gm_only=True)
    tell(table, "Its hoard.", audience="gm")
    table.owner.do("damage", table.hero, amount=30)
    table.owner.do("undo")
    for _ in range(2):
        tell(table, "It misses.")
    evening = close(table, "The ford", notes="Wet boots.")
    tell(table, "Next week.")

    expected = "The ford (March 1, 2026)\n\nWet boots.\n\n• A troll appears.\n• It misses. (2×)"
    for reader in (table.gm, table.owner):
        assert f">{expected}</textarea>" in reader.open("evening", evening.id).text


def test_a_recap_that_is_cut_short_says_so(table, monkeypatch):
    monkeypatch.setattr(recaps, "MOST_LINES", 1)
    tell(table, "First.")
    tell(table, "Second.")
    lines = recaps.recap(close(table, "Long")).splitlines()
    assert lines[2:] == ["(What came before this is in the history.)", "• Second."]


def test_an_evening_needs_a_title_and_a_real_date(table):
    assert "Fill this in" in table.gm.refused("close-evening", title=" ")
    assert "valid date" in table.gm.refused("close-evening", title="The ford", date="2026-02-30")
