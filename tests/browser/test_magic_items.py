from playwright.sync_api import expect

from tests.browser.live_table import fenn, gm_at


def search(page, words):
    page.get_by_role("button", name="Add item").click()
    page.locator("#dialog").get_by_role("searchbox").fill(words)
    return page.locator("#dialog")


def test_a_cloak_takes_two_taps_and_a_ring_keeps_its_secret_until_one(new_page, demo):
    player = fenn(new_page, demo)
    things = player.locator("#tab-inventory .things")
    dialog = search(player, "cloak of protection")
    dialog.get_by_role("button", name="Equip: Cloak of Protection").click()
    expect(things).to_contain_text("Cloak of Protection equipped attuned")

    gm = gm_at(new_page, demo, player)
    dialog = search(gm, "ring of warmth")
    dialog.get_by_label("Add as unidentified").check()
    dialog.get_by_role("button", name="Ring of Warmth Uncommon").click()
    expect(things.get_by_role("button", name="Ring 0.2")).to_be_visible()
    assert "Warmth" not in player.content()

    dialog.locator("[data-close]").click()
    gm.locator("#tab-inventory .things").get_by_role("button", name="Ring of Warmth").click()
    dialog.get_by_role("button", name="Identify").click()
    expect(things).to_contain_text("Ring of Warmth")
