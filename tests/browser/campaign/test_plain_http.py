"""A laptop in a cellar serves plain http, where browsers withhold some of their features."""

from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.browser.campaign.people import PHONE, Person
from tests.browser.conftest import FLAGS, find_chromium

HOST = "laptop.test"


@pytest.fixture
def browser(browser):
    """One that finds the test's own server under a name other than localhost."""
    chromium = browser.browser_type
    path = find_chromium(SimpleNamespace(chromium=chromium))
    mapping = [f"--host-resolver-rules=MAP {HOST} 127.0.0.1", "--no-proxy-server"]
    mapped = chromium.launch(executable_path=path, args=[*FLAGS, *mapping])
    yield mapped
    mapped.close()


def test_taps_live_updates_and_copy_buttons_work_without_a_secure_context(new_page, server):
    origin = f"http://{HOST}:{server.port}"
    gm, player = (Person(new_page(base_url=origin, **size), set()) for size in ({}, PHONE))
    gm.page.goto("/")
    withheld = "[isSecureContext, 'clipboard' in navigator, 'serviceWorker' in navigator]"
    assert gm.page.evaluate(withheld) == [False, False, False]
    gm.page.get_by_label("Name of the campaign").fill("Cellar")
    gm.press("Create campaign")
    invite = gm.page.get_by_role("textbox", name="Invite").input_value()
    assert invite.startswith(origin)
    gm.arrives("Bring your table in")
    gm.press("Copy")
    gm.told("Copied.")
    gm.follow("To the party")
    field = gm.page.get_by_role("searchbox", name="Who has")
    field.press("ControlOrMeta+v")
    expect(field).to_have_value(invite)

    player.page.goto(invite)
    player.page.get_by_label("Your name").fill("Anna")
    player.press("Join")
    player.follow("To your character")
    player.create(name="Pip", class_1="Ranger", max_hp=10)
    player.take_damage(4)
    player.sees(hp=6, sync_state="saved")
    gm.sees(hp=6)

    gm.press("Menu")
    gm.follow("Access")
    gm.press("Anna")
    gm.choose("Copy")
    gm.told("Copied.")
    own_link = gm.dialog.locator(".share input").input_value()
    gm.tap(gm.dialog.get_by_text("Rename or remove"))
    field = gm.dialog.locator("[name=name]")
    field.clear()
    field.press("ControlOrMeta+v")
    expect(field).to_have_value(own_link)
