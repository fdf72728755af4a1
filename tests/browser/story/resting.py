"""Bless and the torch run down through a rest, and undo brings the light back."""

import re

from playwright.sync_api import expect

from tests.browser.story.dungeon import LIT, UNLIT


def bless_runs_out_in_a_rest(table):
    gm, korga = table.seated("GM", "Korga")
    bless = [each.effects.filter(has_text="Segnen") for each in (gm, korga)]
    expect(bless[1]).to_contain_text("8 Runden")
    for _round in range(4):
        gm.page.locator("button", has_text="+1 Runde").first.click()
    for chip in bless:
        expect(chip.first).to_contain_text("4 Runden")

    gm.press("Mehr Zeit")
    gm.foresees(re.compile(r"Für \w+, \w+, \w+ endet: Segnen"))
    gm.close()

    gm.press("Rest ansagen")
    gm.choose("Short Rest")
    gm.sees(clock="Tag 4, 06:10")
    for chip in bless:
        expect(chip).to_have_count(0)
    korga.sees(light="Fackel 50 Minuten")


def the_torch_burns_out_and_is_brought_back(table):
    gm, korga, seraphine = table.seated("GM", "Korga", "Seraphine")
    overview = gm.page.get_by_test_id("party-light")
    gm.press("Mehr Zeit")
    gm.dialog.get_by_label("Wie lange").fill("50")
    gm.dialog.get_by_label("Einheit").select_option("minutes")
    gm.foresees("Ausgebrannt: Fackel (Korga).")
    gm.choose("Vergehen lassen")
    for phone in (korga, seraphine):
        phone.sees(sight=UNLIT, clock="Tag 4, 07:00")
    expect(korga.page.get_by_test_id("light")).to_have_count(0)
    expect(overview).to_contain_text("Niemand trägt ein Licht.")

    gm.tap(gm.page.get_by_test_id("undo"))
    korga.sees(light="Fackel 50 Minuten")
    seraphine.sees(sight=LIT)
    expect(overview).to_contain_text("Korga: Fackel")
    with gm.task("pass ten minutes"):
        gm.tap(gm.page.get_by_test_id("pass-10-minutes"))
    korga.sees(light="Fackel 40 Minuten")
    seraphine.pocket()


def the_way_home_ends_the_rest(table):
    gm, korga = table.seated("GM", "Korga")
    pinned = korga.page.locator(".banner.call", has_text="Short Rest")
    expect(pinned).to_be_visible()
    gm.press("Tag oder Reise")
    gm.fill(gm.dialog, days=2)
    gm.foresees("Korga beendet eine Short Rest.")
    gm.choose("Vergehen lassen")
    expect(pinned).to_have_count(0)
    expect(gm.page.locator(".roll-call")).to_have_count(0)
    korga.pocket()


SCENES = (
    bless_runs_out_in_a_rest,
    the_torch_burns_out_and_is_brought_back,
    the_way_home_ends_the_rest,
)
