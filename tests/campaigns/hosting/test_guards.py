from datetime import timedelta

import pytest
from django.apps import apps
from django.test import Client
from django.utils import timezone

from campaigns.hosting import endings
from campaigns.hosting.rates import Rate
from campaigns.models import Campaign, Grant, RateCounter
from campaigns.web.routes import to
from sheets.core import saving, soundness
from sheets.table.demo.actions import make_demo
from tests.character.characters.routes import NEW
from tests.table import Table


@pytest.mark.parametrize("door", ["/new/", "/demo/"])
def test_a_host_passphrase_guards_every_new_campaign(db, settings, door):
    settings.PASSPHRASE = "grüner Drache"
    browser = Client()
    assert 'name="passphrase"' in browser.get("/").text
    reply = browser.post(door, {"name": "Mine", "passphrase": "roter Drache"})
    assert (reply.status_code, Campaign.objects.count()) == (422, 0)
    assert "passphrase. Ask" in reply.text
    reply = browser.post(door, {"name": "Mine", "passphrase": "grüner Drache"})
    assert (reply.status_code, Campaign.objects.count()) == (302, 1)


def test_the_passphrase_guards_an_import_too(db, settings):
    settings.PASSPHRASE = "grüner Drache"
    assert "passphrase. Ask" in Client().post("/import/", {"passphrase": "no"}).text


def test_a_deleted_campaign_leaves_no_row_and_spares_the_others(table):
    spared = Table()
    before = spared.rows()
    assert table.owner and table.reader
    path = to(table.id, "delete-campaign")
    assert table.gm.post(path, {"name": "Something else"}).status_code == 422
    assert table.gm.post(path, {"name": "test table"}).status_code == 302
    for model in apps.get_models():
        if hasattr(model, "campaign_id"):
            assert not model.objects.filter(campaign_id=table.id).exists(), model
    assert not Grant.objects.exists()
    assert table.owner.open("party").status_code == 404
    assert spared.rows() == before


def test_a_demo_expires_and_a_real_campaign_does_not(table):
    demo = make_demo()
    browser = Client()
    assert "It will be deleted on" in browser.get(demo.path, follow=True).text
    Campaign.objects.update(created=timezone.now() - timedelta(days=8))
    assert browser.get(demo.path).status_code == 302
    endings.remove_ended()
    assert browser.get(demo.path).status_code == 404
    assert list(Campaign.objects.values_list("id", flat=True)) == [table.id]


def test_an_unfinished_import_or_deletion_is_cleared_away_but_not_one_under_way(table):
    endings.shut(Table().campaign)
    Campaign.objects.update(created=timezone.now() - timedelta(days=2))
    arriving = Campaign.objects.create(name="Being imported")
    endings.remove_ended()
    assert set(Campaign.objects.values_list("id", flat=True)) == {table.id, arriving.id}


def test_a_write_through_an_unknown_tunnel_names_the_setting_that_mends_it(db, settings):
    def found():
        browser = Client(enforce_csrf_checks=True, headers={"origin": "https://tunnel.example"})
        token = browser.get("/").cookies["csrftoken"].value
        return browser.post("/new/", {"name": "Mine", "csrfmiddlewaretoken": token})

    reply = found()
    assert (reply.status_code, reply["Haversack-Outcome"]) == (403, "refused")
    assert "at https://tunnel.example, but the server knows itself as http://tests" in reply.text
    assert "HAVERSACK_URL" in reply.text
    assert "too old" in Client(enforce_csrf_checks=True).post("/new/").text
    settings.CSRF_TRUSTED_ORIGINS = ["https://tunnel.example"]
    assert found().status_code == 302


def use_up(rate):
    RateCounter.objects.filter(key__startswith=rate.name).update(count=rate.value)


def test_too_many_wrong_links_are_refused_but_right_ones_still_open(table):
    browser = Client()
    assert browser.get("/l/wrong").status_code == 404
    use_up(Rate.WRONG_LINKS)
    assert browser.get("/l/wrong").status_code == 429
    assert browser.get("/l/wrong", REMOTE_ADDR="127.0.0.2").status_code == 404
    assert browser.get(table.gm_link.path).status_code == 302
    RateCounter.objects.update(expires=timezone.now())
    assert browser.get("/l/wrong").status_code == 404


def test_founding_and_joining_have_rates(table):
    doors = {Rate.FOUNDING: "/new/", Rate.JOINING: to(table.id, "join")}
    for rate, door in doors.items():
        assert table.invitee.post(door, {"name": "One"}).status_code == 302
        use_up(rate)
        assert table.invitee.post(door, {"name": "Two"}).status_code == 429


def test_an_oversized_request_is_refused_unread(table):
    reply = table.owner.post(to(table.id, "damage", table.hero), CONTENT_LENGTH=str(13 << 20))
    assert reply.status_code == 413
    assert "12 MB" in reply.text


def test_a_holder_has_a_limit_of_stacks_and_a_campaign_of_holders(table):
    for _hundred in range(soundness.MOST_ITEMS // 100):
        table.gm.do("add-item", table.pile, key="sack", count=100)
    assert "1000 stacks" in table.gm.refused("add-item", table.pile, key="torch")

    def fill(scene):
        for _each in range(soundness.MOST_HOLDERS - 3):
            saving.add_holder(scene, "stash", name="Cache")

    table.write(fill)
    assert "200 holders" in table.gm.refused("create-character", **NEW)


def test_private_pages_are_not_cached_indexed_or_open_to_other_hosts(table):
    reply = table.owner.open("sheet", table.hero)
    assert reply["Cache-Control"] == "private, no-store"
    assert "noindex" in reply["X-Robots-Tag"]
    assert reply["Referrer-Policy"] == "same-origin"
    assert reply["Content-Security-Policy"].startswith("default-src 'self';")
    assert "unsafe" not in reply["Content-Security-Policy"]
