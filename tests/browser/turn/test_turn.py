import json

from playwright.sync_api import expect

FOUND = "from tests.browser.turn.party import found; found()"
SCREEN = 844


def test_each_class_has_its_turn_on_two_screens_and_the_usual_rolls_two_taps_away(new_page, server):
    paths = json.loads(server.manage("shell", "-v", "0", "-c", FOUND).stdout)
    page = new_page(390, SCREEN, locale="de", reduced_motion="reduce")
    page.goto(paths.pop("GM")[0])
    options, dialog = page.get_by_test_id("turn-option"), page.locator("#dialog")
    leads = {}
    for name, (_link, sheet) in paths.items():
        page.goto(sheet)
        assert page.evaluate("document.documentElement.scrollHeight") <= 2 * SCREEN, name
        leads[name] = options.first.inner_text().splitlines()[0]
    assert (leads["Warlock"], leads["Paladin"]) == ("Schauriger Strahl", "Langschwert")

    page.goto(paths["Cleric"][1])
    expect(page.get_by_role("button", name="Du bist dran; danach: Druid")).to_be_in_viewport()
    cure = options.filter(has_text="Wunden heilen").last.bounding_box()
    assert cure["y"] + cure["height"] <= page.locator(".dock").bounding_box()["y"]

    page.get_by_role("button", name="Saves, Skills").click()
    dialog.get_by_role("button", name="Heimlichkeit").click()
    expect(page.locator("#prompt .formula")).to_have_text("d20+2")
    page.get_by_role("button", name="Würfle für mich").click()
    expect(page.locator(".toast")).to_contain_text("Heimlichkeit")
    expect(dialog).to_be_hidden()

    page.get_by_role("button", name="Anheften, ausblenden").click()
    pin = dialog.get_by_role("button", name="Anheften: Segnen")
    pin.click()
    expect(pin).to_have_attribute("aria-pressed", "true")
    expect(options.first).to_contain_text("Segnen")
