from playwright.sync_api import expect

from tests.character.biography.routes import picture


def sheet_tab(new_page, demo, index):
    page = new_page(width=390, height=844)
    page.goto(demo["characters"][index]["edit"])
    page.get_by_role("button", name="Sheet", exact=True).click()
    return page


def test_a_level_takes_two_taps_and_shows_before_and_after(new_page, demo):
    page = sheet_tab(new_page, demo, 3)
    page.get_by_role("button", name="Level up").click()
    expect(page.locator("#dialog output")).to_contain_text("Maximum HP: 52 → 62")
    page.get_by_role("button", name="Reach level 6").click()
    expect(page.locator(".stat.hp")).to_contain_text("33/62")


def test_a_skill_is_trained_in_a_dialog_and_rolled_with_a_real_die(new_page, demo):
    page = sheet_tab(new_page, demo, 0)
    page.get_by_role("button", name="Training").click()
    page.get_by_role("radiogroup", name="Athletics").get_by_label("Expertise").check()
    page.get_by_role("button", name="Done").click()
    page.get_by_role("button", name="Athletics, Expertise +7").click()
    page.locator("#prompt input[inputmode]").fill("12")
    page.keyboard.press("Enter")
    expect(page.locator("#toasts")).to_contain_text("Tim, Athletics: 12 + 7 = 19")


def test_an_ordinary_item_given_magic_changes_the_slot_limit_once_worn(new_page, demo):
    page = new_page()
    page.goto(demo["characters"][0]["edit"])
    page.locator(".things").get_by_role("button", name="Amulet").click()
    page.get_by_test_id("item-more").click()
    page.get_by_role("button", name="Magic and attunement").click()
    page.get_by_role("button", name="Effects").click()
    page.get_by_role("button", name="New effect").click()
    page.locator("[name=c0-targets]").select_option("str")
    page.locator("[name=c0-mode]").select_option("set")
    page.locator("[name=c0-value]").fill("19")
    expect(page.locator("#dialog output")).to_contain_text("STR: becomes 19.")
    page.keyboard.press("Enter")
    page.locator(".things").get_by_role("button", name="Amulet").click()
    page.get_by_test_id("item-more").click()
    page.get_by_role("button", name="Magic and attunement").click()
    page.get_by_role("button", name="Wear or hold it").click()
    expect(page.get_by_test_id("slots-limit")).to_have_text("30")


def test_a_portrait_and_private_notes_are_there_after_a_reload(new_page, demo):
    page = sheet_tab(new_page, demo, 1)
    page.get_by_role("button", name="Change the portrait").click()
    file = {"name": "me.png", "mimeType": "image/png", "buffer": picture()}
    page.locator("[name=picture]").set_input_files(file)
    expect(page.locator(".portrait img")).to_have_js_property("naturalWidth", 40)
    page.get_by_role("heading", name="Private notes").click()
    page.locator("[name=private]").fill("One\nTwo")
    page.locator("[name=private]").blur()
    expect(page.locator("#toasts")).to_contain_text("private notes are saved")
    page.reload()
    expect(page.locator("[name=private]")).to_have_value("One\nTwo")
    expect(page.locator(".portrait img")).to_have_count(1)
