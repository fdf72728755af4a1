"""The evening is closed, and weeks later a player comes back."""

import re

from playwright.sync_api import expect


def the_gm_closes_the_evening(table):
    gm = table.gm
    gm.tap(gm.page.get_by_test_id("to-chronicle"))
    gm.arrives("Chronik")
    gm.press("Abend abschliessen")
    recap = re.compile("6 × Zombie.*MegaCrit.*Flammenzunge", re.DOTALL)
    expect(gm.dialog.locator("[name=recap]")).to_have_value(recap)
    gm.choose("Abschliessen")
    expect(gm.page.get_by_test_id("last-evening")).to_contain_text(recap)


def weeks_pass(table, name):
    secret = table.seat(name).link.rpartition("/")[2]
    table.server.change(
        "UPDATE campaigns_grant SET last_seen = '2020-01-01 00:00:00'"
        " WHERE link_id = (SELECT id FROM campaigns_link WHERE secret = ?)",
        secret,
    )


def the_rogue_is_welcomed_back_until_that_is_dismissed(table):
    weeks_pass(table, "Pip")
    del table.seats["Pip"]
    pip = table.seat("Pip")
    greeting = pip.page.locator("#greeting")
    expect(greeting).to_contain_text("Flammenzunge")
    expect(greeting).to_contain_text("Pip schuldet Mutter Segge 2 Gold.")
    pip.page.reload()
    with pip.page.expect_response("**/welcome/dismiss/"):
        pip.press("Alles klar", greeting)
    expect(greeting).to_have_count(0)
    assert 'id="greeting"' not in pip.page.reload().text()


SCENES = (the_gm_closes_the_evening, the_rogue_is_welcomed_back_until_that_is_dismissed)
