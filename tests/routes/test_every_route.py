from contextlib import contextmanager

import pytest
from django.db import transaction
from django.db.models import F, Value
from django.db.models.functions import Concat
from django.urls import URLResolver, get_resolver

from campaigns.journal.differences import journaled_models
from campaigns.models import Player
from campaigns.web.taps import TAPS
from tests.routes.expectations import ANYONE, all_routes
from tests.table import Table

MARKUP = "<x-boom a='\">"
NONSENSE = ["", "abc", "-1", "9" * 30, "1e9", "\x00" + MARKUP + "🎲", "a" * 16]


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


def put_markup_everywhere():
    for model in (*journaled_models(), Player):
        for field in model._meta.concrete_fields:
            if field.name in ("name", "notes", "title", "species"):
                rows = model.objects.exclude(**{field.name: ""})
                rows.update(
                    **{field.name: Concat(F(field.name), Value(MARKUP), output_field=field)}
                )


def test_every_route_has_a_name_and_a_stated_expectation():
    assert len(VIEWS) == len(list(patterns(get_resolver())))
    assert set(VIEWS) == set(ROUTES)


# No permission depends on the database, and the tests below send every route on both.
@pytest.mark.sqlite_only
@pytest.mark.parametrize("name", VIEWS)
def test_a_route_admits_exactly_those_it_should_and_keeps_markup_as_text(table, name):
    route = ROUTES[name]
    request = route.prepare(table)
    path = route.path(table, request)
    browsers = {who: getattr(table, who) for who in sorted(ANYONE)}
    put_markup_everywhere()
    before = table.rows()
    for who, browser in browsers.items():
        with rolled_back():
            reply = send(browser, path, request.method, request.data)
            if who in route.allowed:
                assert reply.status_code < 400, (who, reply.text)
            elif who in ("outsider", "stranger"):
                assert reply.status_code == 404, who
            else:
                assert reply.status_code in (403, 404), who
            if who not in route.allowed or request.method == "GET":
                assert table.rows() == before, who
            if "html" in reply.get("Content-Type", ""):
                assert "<x-boom" not in reply.text


@pytest.mark.parametrize("name", ACTIONS)
def test_an_action_applies_once_for_one_key_and_undo_restores_the_rows(table, name):
    route = ROUTES[name]
    request = route.prepare(table)
    browser, path = route.actor(table), route.path(table, request)
    before, revision = table.rows(), table.campaign.revision

    assert browser.get(path).status_code == 405
    reply = send(browser, path, "POST", request.data, key="same")
    assert reply["Haversack-Outcome"] == "saved", reply.text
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


@pytest.mark.parametrize("name", VIEWS)
def test_nonsense_in_any_field_is_never_a_server_error(table, name):
    route = ROUTES[name]
    request = route.prepare(table)
    browser, path = route.actor(table), route.path(table, request)
    revision = table.campaign.revision
    for field in request.data:
        for value in NONSENSE:
            with rolled_back():
                reply = send(browser, path, request.method, {**request.data, field: value})
                assert reply.status_code < 500
                if reply.status_code >= 400:
                    assert table.campaign.revision == revision
                if "html" in reply.get("Content-Type", ""):
                    assert "<x-boom" not in reply.text
    assert browser.generic(request.method, path).status_code < 500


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
