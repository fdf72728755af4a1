from playwright.sync_api import expect

from tests.browser.live_table import visit
from tests.browser.test_messages import tap

PLAIN = ["Roll for me"]
BROKEN_WORDS = """names => names.flatMap(({ firstChild: text }) =>
  [...text.data.matchAll(/\\p{L}+/gu)].filter(({ 0: word, index }) => {
    const range = new Range();
    range.setStart(text, index);
    range.setEnd(text, index + word.length);
    return range.getClientRects().length > 1;
  }).map(String))"""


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


def test_a_narrow_phone_has_room_for_a_hits_buttons_and_for_whole_words(new_page, demo):
    page = visit(new_page, demo["characters"][1]["edit"])
    gain(page, "Uncanny Dodge")
    gm = visit(new_page, demo["gm"])
    hit_on = {"only": page.url.split("/")[-2], "bonus": 15, "damage": 19, "type": "piercing"}
    tap(gm, f"{gm.url}../calls/defense/", **hit_on)
    page = visit(new_page, demo["characters"][1]["edit"], width=320, height=640, locale="de")
    expect(page.get_by_test_id("call")).to_be_visible()
    for die in page.locator("[name='die.call']").all():
        die.fill("2")
    page.keyboard.press("Enter")
    expect(page.get_by_test_id("call")).to_contain_text("Unglaubliches Ausweichen")
    for button in page.get_by_test_id("call").get_by_role("button").all():
        expect(button).to_be_in_viewport(ratio=1)
    # Where a browser knows no German, a word would break just anywhere.
    page.evaluate("document.documentElement.lang = 'zxx'")
    assert page.locator(".options .grow").evaluate_all(BROKEN_WORDS) == []
