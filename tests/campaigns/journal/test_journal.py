import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection
from django.utils import translation

from campaigns.models import Entry, Link
from campaigns.web.routes import to
from rules.phrases import Refusal
from sheets.models import Holder, Item
from tests.table import Browser


def test_an_entry_holds_who_and_each_changed_field_before_and_after(table):
    entry = table.owner.do("damage", table.hero, amount=6)
    assert (entry.actor_name, entry.subjects, entry.schema) == ("Olga", table.hero, 1)
    assert entry.revision == table.campaign.revision
    assert entry.changes == [
        {
            "table": "sheets.characterrow",
            "id": table.hero,
            "before": {"hp": 44},
            "after": {"hp": 38},
        }
    ]


def test_cascades_and_bulk_updates_are_recorded(table):
    items = Item.objects.filter(holder_id=table.hero)
    count, wet = items.count(), {"holder_id": table.hero, "notes": "wet"}
    table.write(lambda scene: items.update(notes="wet"))
    assert [change["after"] for change in table.last_entry.changes] == [wet] * count
    table.write(lambda scene: Holder.objects.filter(pk=table.hero).delete())
    gone = [change["table"] for change in table.last_entry.changes if change["after"] is None]
    assert gone.count("sheets.item") == count
    assert "sheets.classrow" in gone


def test_a_refusal_leaves_no_half_of_a_change(table):
    def act(scene):
        Item.objects.all().delete()
        raise Refusal("access.gone")

    before = table.rows(), table.campaign.revision
    with pytest.raises(Refusal):
        table.write(act)
    assert (table.rows(), table.campaign.revision) == before


def test_a_known_key_rolls_nothing_again(table):
    table.set(hp=1)
    table.owner.do("start-rest", table.hero, kind="short")
    path, data = to(table.id, "rest-heal", table.hero), {"sides": 10, "dice": "app"}
    replies = {table.owner.send(path, data, key="once").text for _try in range(5)}
    assert len(replies) == 1
    assert table.sheet().derived.hit_dice_left == 4


def test_a_preview_shows_the_consequence_and_saves_nothing(table):
    before = table.rows(), table.campaign.revision
    path = to(table.id, "damage", table.hero)
    reply = table.owner.send(path, {"amount": 6}, **{"Haversack-Preview": "1"})
    assert "38" in reply.text
    assert (table.rows(), table.campaign.revision) == before


def test_an_entry_is_read_in_either_language_with_the_names_of_its_day(table):
    entry = table.owner.do("add-item", table.hero, key="torch")
    table.write(lambda scene: Holder.objects.filter(pk=table.hero).update(name="Renamed"))
    with translation.override("de"):
        assert "Hilda erhält: Fackel." in table.said(entry)
    assert "Hilda gets: Torch." in table.said(entry)


def test_no_link_secret_enters_the_journal(table):
    table.owner.do("make-sheet-link", table.hero)
    stored = json.dumps(list(Entry.objects.values()), default=str)
    assert not [link for link in Link.objects.all() if link.secret in stored]


def test_a_reply_holds_only_the_panels_that_changed(table):
    sheet = to(table.id, "sheet", table.hero)
    page = table.owner.get(sheet).text
    shown = " ".join(part[:16] for part in page.split('data-panel="')[1:])
    headers = {"HX-Current-URL": f"http://testserver{sheet}", "Haversack-Shown": shown}
    reply = table.owner.send(to(table.id, "exhaustion-up", table.hero), {}, **headers).text
    assert 'data-testid="penalty-die">d4<' in reply
    assert 'class="tiles"' not in reply


def test_simultaneous_taps_add_up(transactional_db, table):
    def hit(browser):
        try:
            return browser.tap("damage", table.hero, amount=2)["Haversack-Outcome"]
        finally:
            connection.close()

    browsers = [Browser(table, table.owner_link) for _each in range(8)]
    with ThreadPoolExecutor(8) as pool:
        assert set(pool.map(hit, browsers)) == {"saved"}
    assert table.vitals().hp == 44 - 16
