from playwright.sync_api import expect

PLAIN = ["Roll for me"]


def gain(page, feature):
    page.get_by_role("button", name="New feature or feat").click()
    page.fill("#dialog form [name=name]", feature)
    page.keyboard.press("Enter")
    expect(page.locator(".toast")).to_contain_text(feature)


def hit(page, weapon, taps):
    """With a real 15, and the app's dice for the rest."""
    row = page.get_by_test_id("turn-option").filter(has_text=weapon)
    row.get_by_role("button", name="Attack roll").click()
    page.locator("#prompt [name='die.attack']").first.fill("15")
    for name in taps:
        page.locator("#prompt").get_by_role("button", name=name).click()


def test_dice_on_a_hit_are_one_more_tap_and_a_smite_with_its_slot_two(new_page, demo):
    page = new_page()
    page.goto(demo["characters"][1]["edit"])
    gain(page, "Colossus Slayer")
    hit(page, "Shortbow", ["Colossus Slayer", *PLAIN])
    expect(page.locator(".toast")).to_contain_text("Colossus Slayer: +1d8")

    page = new_page()
    page.goto(demo["characters"][0]["edit"])
    gain(page, "Divine Smite")
    hit(page, "Mace", [*PLAIN, "Level 1 slot", "Roll for me"])
    expect(page.get_by_test_id("spell-slots-1")).to_have_attribute("aria-label", "Level 1: 3/4")
