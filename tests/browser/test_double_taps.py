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
