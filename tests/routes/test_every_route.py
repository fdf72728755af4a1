import re
from contextlib import contextmanager
from urllib.parse import quote

import pytest
from django.db import connection, transaction
from django.db.models import F, Value
from django.db.models.functions import Concat
from django.urls import URLResolver, get_resolver
from django.utils.http import RFC3986_SUBDELIMS

from campaigns.journal.differences import journaled_models
from campaigns.models import Player
from campaigns.web.routes import to
from campaigns.web.taps import TAPS
from sheets.models import ClassRow
from tests.routes import ceilings
from tests.routes.expectations import ANYONE, all_routes
from tests.table import Table
from tests.table_wing.chronicle.writing import SECRETS, plant_secrets

MARKUP = "<x-boom a='\">"
NONSENSE = ["", "abc", "-1", "9" * 30, "1e9", "\x00" + MARKUP + "🎲", "a" * 16]
PANEL = re.compile(r'data-panel="(\w+)"')


def patterns(resolver):
    for each in resolver.url_patterns:
        yield from patterns(each) if isinstance(each, URLResolver) else [each]


VIEWS = {pattern.name: pattern.callback for pattern in patterns(get_resolver())}
ROUTES = all_routes()
ACTIONS = [name for name, view in VIEWS.items() if view in TAPS]


@contextmanager
def rolled_back():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def send(browser, path, method, data, key=None, **headers):
    for value in data.values():
        if hasattr(value, "seek"):
            value.seek(0)
    return browser.get(path, data) if method == "GET" else browser.send(path, data, key, **headers)


@contextmanager
def within_ceiling(name, ceiling):
    queries = []

    def count(execute, sql, *rest):
        # Savepoints stand in for the transactions that a test's own keeps from starting.
        if "SAVEPOINT" not in sql:
            queries.append(sql[:120])
        return execute(sql, *rest)

    with connection.execute_wrapper(count):
        yield queries
    most = ceilings.EXCEPTIONS.get(name, ceiling)
    assert len(queries) <= most, "\n".join(["See tests/routes/ceilings.py.", *queries])


def page_of(table, route):
    """Where the route's actor taps: a player on their sheet, the GM on the party's page."""
    if route.actor(table) is table.gm:
        return to(table.id, "party")
    return to(table.id, "sheet", table.hero)


def assert_redrawn(browser, reply, page):
    """The reply leads to a page that opens, or holds the panels that a reload would show."""
    if "HX-Redirect" in reply:
        assert browser.get(reply["HX-Redirect"], follow=True).status_code == 200
        return
    redrawn = PANEL.findall(reply.text)
    assert redrawn
    stale = browser.get(page, headers={"Haversack-Shown": " ".join(redrawn)})
    assert (stale.status_code, PANEL.findall(stale.text)) == (200, [])


def put_markup_everywhere():
    for model in (*journaled_models(), Player):
        for field in model._meta.concrete_fields:
            if field.name in ("name", "notes", "title", "species"):
                rows = model.objects.exclude(**{field.name: ""})
                if model is ClassRow:
                    # A second class is there for the features that its name gives.
                    rows = rows.filter(position=0)
                rows.update(
                    **{field.name: Concat(F(field.name), Value(MARKUP), output_field=field)}
                )


def test_every_route_has_a_name_and_a_stated_expectation():
    assert len(VIEWS) == len(list(patterns(get_resolver())))
    assert set(VIEWS) == set(ROUTES)


# No permission depends on the database, and the tests below send every route on both.
@pytest.mark.sqlite_only
@pytest.mark.slow
@pytest.mark.parametrize("name", VIEWS)
def test_a_route_admits_exactly_those_it_should_and_keeps_markup_as_text(table, name):
    route = ROUTES[name]
    plant_secrets(table)
    request = route.prepare(table)
    path = route.path(table, request)
    browsers = {who: getattr(table, who) for who in sorted(ANYONE)}
    put_markup_everywhere()
    before = table.rows()
    for who, browser in browsers.items():
        with rolled_back():
            with within_ceiling(
                name, ceilings.TAP if name in ACTIONS else ceilings.PAGE
            ) as queries:
                reply = send(browser, path, request.method, request.data)
            only_read = all(sql.startswith("SELECT") for sql in queries)
            if who in route.allowed:
                assert reply.status_code < 400, (who, reply.text)
            elif who in ("outsider", "stranger"):
                assert reply.status_code == 404, who
            else:
                assert reply.status_code in (403, 404), who
            if who not in route.allowed or request.method == "GET":
                assert only_read or table.rows() == before, who
            for keeper, secret in SECRETS.items():
                assert who == keeper or secret.encode() not in reply.getvalue(), who
            if "html" in reply.get("Content-Type", ""):
                assert "<x-boom" not in reply.text


@pytest.mark.slow
@pytest.mark.parametrize("name", ACTIONS)
def test_an_action_applies_once_for_one_key_redraws_its_page_and_is_undone(table, name):
    route = ROUTES[name]
    request = route.prepare(table)
    browser, path = route.actor(table), route.path(table, request)
    before, revision = table.rows(), table.campaign.revision

    assert browser.get(path).status_code == 405
    page = page_of(table, route)
    here = {"HX-Current-URL": f"http://testserver{page}"}
    with within_ceiling(name, ceilings.TAP):
        reply = send(browser, path, "POST", request.data, key="same", **here)
    assert reply["Haversack-Outcome"] == "saved", reply.text
    assert_redrawn(browser, reply, page)
    after, entry = table.rows(), table.last_entry
    assert entry.revision == revision + 1
    assert table.said(entry)
    send(browser, path, "POST", request.data, key="same")
    assert (table.rows(), table.campaign.revision) == (after, entry.revision)

    assert entry.undoable == (not route.lasting)
    if entry.undoable:
        assert after != before
        browser.do("undo", revision=entry.revision)
        assert table.rows() == before


def spoiled(table, route, request):
    """The request with one field, or one argument in its path, replaced: (path, data)."""
    path = route.path(table, request)
    for field in request.data:
        for value in NONSENSE:
            yield path, {**request.data, field: value}
    # A well-formed id of the wrong kind of thing gets further than any nonsense.
    values = [*NONSENSE, table.pile, table.owner_link.player_id]
    for argument in request.args:
        before, found, after = path.rpartition(f"/{quote(str(argument), safe=RFC3986_SUBDELIMS)}")
        assert found, argument
        for value in values:
            yield f"{before}/{quote(value, safe='')}{after}", request.data


@pytest.mark.slow
@pytest.mark.parametrize("name", VIEWS)
def test_nonsense_in_any_field_or_in_the_path_is_never_a_server_error(table, name):
    route = ROUTES[name]
    request = route.prepare(table)
    browser = route.actor(table)
    revision = table.campaign.revision
    for path, data in spoiled(table, route, request):
        with rolled_back():
            reply = send(browser, path, request.method, data)
            assert reply.status_code < 500, (path, data)
            if reply.status_code >= 400:
                assert table.campaign.revision == revision
            if "html" in reply.get("Content-Type", ""):
                assert "<x-boom" not in reply.text
    assert browser.generic(request.method, route.path(table, request)).status_code < 500


@pytest.mark.slow
def test_ids_from_another_campaign_lead_nowhere(table):
    elsewhere = Table()
    assert table.gm and elsewhere.gm and elsewhere.owner and elsewhere.other
    for route in ROUTES.values():
        with rolled_back():
            foreign = Table.__new__(Table)
            foreign.__dict__ = dict(elsewhere.__dict__)
            request = route.prepare(foreign)
            if not route.outside and any(len(str(arg)) == 16 for arg in request.args):
                reply = send(table.gm, route.path(table, request), request.method, request.data)
                assert reply.status_code == 404, route.name
