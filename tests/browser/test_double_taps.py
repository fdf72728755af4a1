import re

from playwright.sync_api import expect


def test_a_double_tap_acts_once_though_its_button_was_redrawn_in_between(new_page, demo):
    page = new_page()
    page.goto(demo["characters"][0]["edit"])
    exhaustion, undo = page.get_by_test_id("exhaustion"), page.get_by_test_id("undo")
    page.get_by_test_id("exhaustion-up").dblclick()
    expect(exhaustion).to_have_text("2")
    expect(undo).to_have_attribute("title", re.compile("^Undo my last change: Tim"))

    # However slow the machine is, the second half comes at once.
    page.evaluate("() => { performance.now = () => 0; }")
    undo.click()
    expect(exhaustion).to_have_text("1")
    undo.dispatch_event("click", {"detail": 2})
    expect(page.locator(".toast")).to_contain_text("Done already")
    expect(exhaustion).to_have_text("1")


def test_on_a_phone_undo_is_one_tap_and_the_menu_names_its_change(new_page, demo):
    page = new_page(has_touch=True, is_mobile=True)
    page.goto(demo["characters"][0]["edit"])
    exhaustion, undo = page.get_by_test_id("exhaustion"), page.get_by_test_id("undo")
    page.get_by_test_id("exhaustion-up").tap()
    expect(exhaustion).to_have_text("1")
    undo.tap()
    expect(exhaustion).to_have_text("0")
    page.reload()
    page.get_by_test_id("exhaustion-up").tap()
    expect(exhaustion).to_have_text("1")
    page.get_by_role("button", name="Menu").tap()
    page.locator("#menu").get_by_role("button", name="Undo my last change: Tim").tap()
    expect(exhaustion).to_have_text("0")
    expect(page.locator("#menu")).to_be_hidden()
