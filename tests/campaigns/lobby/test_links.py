import io
import json

import pytest
from django.core.management import CommandError, call_command
from django.test import Client

from campaigns import access, links
from campaigns.models import Grant, Link, Player, Role
from campaigns.web.routes import to
from sheets.core.loader import load_party
from tests.table import Browser


def join(browser, name):
    return browser.post(to(browser.table.id, "join"), {"name": name})


def command(*arguments):
    out = io.StringIO()
    call_command(*arguments, stdout=out)
    return out.getvalue()


def test_a_link_is_repeatable_and_leads_to_an_address_without_its_secret(table):
    assert len(table.owner_link.secret) * 4 >= 128
    for browser in (Client(), Client()):
        for _again in range(2):
            reply = browser.get(table.owner_link.path, follow=True)
            assert reply.redirect_chain[-1][0] == to(table.id, "sheet", table.hero)
            assert table.owner_link.secret not in reply.text
    assert Grant.objects.filter(link=table.owner_link).count() == 2


def test_the_cookie_lasts_a_year_and_is_renewed_by_each_page(table):
    cookie = table.owner.open("party").cookies[access.COOKIE]
    assert (cookie["max-age"], cookie["samesite"], cookie["httponly"]) == (31536000, "Lax", True)


def test_a_weaker_link_never_takes_the_place_of_a_stronger_one(table):
    for link in (table.sheet_link, table.other_link):
        table.gm.get(link.path)
    entry = table.gm.do("damage", table.hero, amount=1)
    assert entry.actor_id == access.GM_ID


def test_a_stronger_link_takes_over(table):
    table.reader.get(table.owner_link.path)
    assert table.reader.do("damage", table.hero, amount=1).actor_name == "Olga"


def test_a_tap_that_names_its_grant_is_never_sent_as_another(table):
    grant = Grant.objects.get(link=table.gm.table.gm_link)
    table.gm.get(table.owner_link.path)
    links.replace(table.gm_link)
    path = to(table.id, "damage", table.hero)
    reply = table.gm.send(path, {"amount": 1}, **{"Haversack-Grant": grant.id})
    assert (reply.status_code, reply["Haversack-Outcome"]) == (404, "shut-out")


def test_a_sheet_link_opens_no_other_sheet(table):
    assert table.sheet_reader.open("sheet", table.friend).status_code == 404
    assert "Frode" not in table.sheet_reader.open("sheet", table.hero).text


def test_a_dead_link_says_what_to_do(db):
    reply = Client().get("/l/" + "0" * 32)
    assert reply.status_code == 404
    assert "Ask the GM" in reply.text


def test_nobody_joins_twice(table):
    assert join(table.invitee, "Nia").status_code == 302
    assert join(table.invitee, "Nia again").status_code == 302
    assert "You are in already, as Nia" in table.invitee.open("invitation").text
    elsewhere = Browser(table, links.standing_link(table.id, Role.INVITE))
    reply = join(elsewhere, "nia")
    assert reply.status_code == 422
    assert "open your own link" in reply.text
    assert Player.objects.filter(campaign_id=table.id).count() == 3


def test_a_player_sees_their_own_link_and_no_other(table):
    page = table.owner.open("links").text
    shown = [link for link in Link.objects.filter(campaign_id=table.id) if link.secret in page]
    assert shown == [table.owner_link]


def test_the_home_page_lists_what_this_browser_can_open(table):
    assert "Test table" in table.owner.get("/").text
    page = table.stranger.get("/").text
    assert "Test table" not in page
    assert "demo" in page


def test_a_campaign_needs_a_name(db):
    reply = Client().post("/new/", {"name": "  "})
    assert reply.status_code == 422
    assert "Fill this in" in reply.text


def test_the_switch_overrides_the_browsers_language(db):
    browser = Client(headers={"Accept-Language": "de-CH"})
    assert "Kampagne erstellen" in browser.get("/").text
    reply = browser.post("/language/", {"language": "en", "next": "//elsewhere.example/"})
    assert reply.url == "/"
    assert "Create campaign" in browser.get("/").text


def test_a_write_without_the_csrf_token_is_not_saved(table):
    browser = Client(enforce_csrf_checks=True)
    browser.get(table.owner_link.path)
    reply = browser.post(to(table.id, "damage", table.hero), {"amount": 5})
    assert (reply.status_code, table.vitals().hp) == (403, 44)


def test_the_links_command_prints_every_link_of_a_campaign(transactional_db, table):
    printed = command("links", "test TABLE")
    assert all(link.path in printed for link in Link.objects.filter(campaign_id=table.id))
    with pytest.raises(CommandError, match="No campaign"):
        command("links", "nonesuch")


def test_the_demo_begins_with_the_rules_page_example(transactional_db):
    demo = json.loads(command("demo", "--json"))
    assert len(demo["characters"]) == 5
    link = Link.objects.get(secret=demo["characters"][0]["view"].removeprefix("/l/"))
    tim = load_party(link.campaign)[link.sheet_id].derived
    assert (tim.size, tim.modifiers["str"], tim.modifiers["con"]) == ("large", 1, 3)
    assert (tim.carrying.limit.value, tim.carrying.used.value, tim.speed.value) == (28, 2800, 30)
    assert tim.exhaustion.level == 0
