"""A page that is updated in parts equals the page drawn afresh, whatever happens, for everyone."""

import random
import re
from dataclasses import is_dataclass

import pytest
from django.db import transaction
from django.db.models import Model

from campaigns.models import Campaign, Entry
from campaigns.web import panels
from campaigns.web.routes import to
from sheets.core.screens import Place
from tests.routes.test_every_route import ACTIONS, ROUTES, send

# A panel's fingerprint is the hash of its HTML.
PANEL = re.compile(r'id="(panel-[\w-]+)" class="panel" data-panel="(\w+)"')
SEED, GAMES = 20, 16


class OpenPage:
    def __init__(self, browser, name, *args):
        self.browser, self.path = browser, to(browser.table.id, name, *args)
        self.shown = dict(PANEL.findall(browser.get(self.path).text))

    @property
    def headers(self):
        return {"HX-Current-URL": self.path, "Haversack-Shown": " ".join(self.shown.values())}

    def take(self, reply):
        sent = dict(PANEL.findall(reply.text))
        self.shown |= sent
        return sent.keys()

    def refresh(self):
        return self.take(self.browser.get(self.path, headers=self.headers))

    def tap(self, name, *args, **data):
        path = to(self.browser.table.id, name, *args)
        reply = self.browser.send(path, data, **self.headers)
        assert reply["Haversack-Outcome"] == "saved", reply.text
        return self.take(reply)

    def stale(self):
        """The panels that a worker which remembers nothing would draw differently."""
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(panels, "_PAGES", {})
            reply = self.browser.get(self.path)
        if reply.status_code != 200:
            return set()
        return {name for name, _html in set(PANEL.findall(reply.text)) ^ set(self.shown.items())}


def pages_of(table):
    sheet_readers = (table.owner, table.gm, table.other, table.reader, table.sheet_reader)
    return [
        *(OpenPage(browser, "sheet", table.hero) for browser in sheet_readers),
        OpenPage(table.other, "sheet", table.friend),
        *(OpenPage(browser, "party") for browser in (table.gm, table.owner, table.reader)),
        OpenPage(table.owner, "store", table.pile),
        OpenPage(table.owner, "inventories"),
    ]


def actions_of(game):
    """Between them, the games hold every action once."""
    names = sorted(ACTIONS)
    random.Random(SEED).shuffle(names)
    return names[game::GAMES]


def rows_in(value):
    if isinstance(value, str | int | None):
        return []
    if isinstance(value, Model):
        return [value]
    if is_dataclass(value) and not isinstance(value, type):
        value = vars(value)
    if isinstance(value, dict):
        value = list(value.values())
    is_many = isinstance(value, list | tuple)
    return [row for each in value for row in rows_in(each)] if is_many else []


@pytest.mark.slow
@pytest.mark.sqlite_only
@pytest.mark.parametrize("game", range(GAMES))
def test_a_page_updated_in_parts_equals_the_page_drawn_afresh(table, game):
    panels._PAGES.clear()
    chance, pages, searched = random.Random(game), pages_of(table), {}
    for name in actions_of(game):
        route = ROUTES[name]
        # Each action starts from the standing table. To the pages, going back is a restore.
        with transaction.atomic():
            request, browser = route.prepare(table), route.actor(table)
            own = next((page for page in pages if page.browser is browser), pages[0])
            watching = {own: None, **dict.fromkeys([pages[0], *chance.sample(pages, 2)])}
            for page in watching:
                page.refresh()
            reply = send(browser, route.path(table, request), "POST", request.data, **own.headers)
            assert reply["Haversack-Outcome"] == "saved", name
            own.take(reply)
            undone = table.last_entry.undoable and chance.random() < 0.25
            if undone:
                browser.do("undo", revision=table.last_entry.revision)
            for page in watching:
                if page is not own or undone or "HX-Redirect" in reply:
                    page.refresh()
                assert not page.stale(), (name, page.path, pages.index(page))
            transaction.set_rollback(True)
        # A row is equal to any other state of itself, so its panel would not be drawn again.
        drawn = {
            id(each.panel): each.panel for p in panels._PAGES.values() for each in p.panels.values()
        }
        assert not [drawn[key].id for key in drawn.keys() - searched if rows_in(drawn[key].context)]
        searched |= drawn


@pytest.fixture
def made(monkeypatch):
    """The names of the makers that have run."""
    names, plan = [], Place._plan

    def watched(place, maker, screen):
        planned = plan(place, maker, screen)
        return planned._replace(make=lambda: names.append(maker.__name__) or planned.make())

    monkeypatch.setattr(Place, "_plan", watched)
    return names


def test_a_change_makes_only_the_panels_that_read_it(table, made):
    own = OpenPage(table.owner, "sheet", table.hero)
    friends = OpenPage(table.other, "sheet", table.friend)
    made.clear()
    edit = {"was.quantity": 1, "quantity": 2}
    assert "panel-inventory-list" in own.tap(
        "edit-item", table.hero, table.item("signet-ring"), **edit
    )
    assert "items" in made
    assert not {"skills", "turn", "spellbook", "companions", "provisions_on_sheet"} & set(made)
    made.clear()
    friends.refresh()
    assert "companions" in made
    assert not {"skills", "turn", "spellbook", "status"} & set(made)


def test_a_blow_makes_neither_the_rolls_nor_the_spells_again(table, made):
    page = OpenPage(table.owner, "sheet", table.hero)
    made.clear()
    assert "panel-characters-status" in page.tap("damage", table.hero, amount=30)
    assert not {"skills", "turn", "spellbook"} & set(made)
    assert not page.stale()


def test_cargo_that_encumbers_reaches_the_figures(table):
    page = OpenPage(table.owner, "sheet", table.hero)
    page.tap("edit-item", table.hero, table.item("torch"), **{"was.quantity": 3, "quantity": 18})
    assert table.sheet().derived.encumbered
    assert not page.stale()


def test_a_panel_that_is_blank_or_unknown_to_the_server_is_sent_again(table):
    page = OpenPage(table.owner, "sheet", table.hero)
    assert not page.refresh()
    page.shown |= {"panel-party-companions": "none", "panel-abilities-skills": "0" * 16}
    assert page.refresh() == {"panel-party-companions", "panel-abilities-skills"}


def test_another_entry_under_the_same_revision_is_noticed_after_a_restore(table):
    page = OpenPage(table.owner, "sheet", table.hero)
    with transaction.atomic():
        table.other.do("damage", table.friend, amount=5)
        page.refresh()
        transaction.set_rollback(True)
    table.owner.do("exhaustion-up", table.hero)
    assert "panel-party-companions" in page.refresh()
    assert not page.stale()


def test_a_page_follows_a_campaign_that_has_no_history(table):
    Entry.objects.all().delete()
    Campaign.objects.update(revision=0)
    page = OpenPage(table.owner, "sheet", table.hero)
    table.other.do("damage", table.friend, amount=5)
    assert "panel-party-companions" in page.refresh()


def test_a_blank_panel_sleeps_through_what_cannot_wake_it(table, made):
    page = OpenPage(table.gm, "party")
    made.clear()
    page.tap("edit-item", table.hero, table.item("torch"), **{"was.quantity": 3, "quantity": 4})
    assert "table" in made
    assert not {"shortages", "answers"} & set(made)
    assert not page.stale()


def test_private_notes_reach_the_owners_other_page(table, made):
    page = OpenPage(table.owner, "sheet", table.hero)
    made.clear()
    page.tap("damage", table.hero, amount=1)
    assert "private_notes" not in made
    route = ROUTES["edit-private-notes"]
    request = route.prepare(table)
    send(table.owner, route.path(table, request), "POST", request.data)
    assert "panel-biography-private" in page.refresh()
