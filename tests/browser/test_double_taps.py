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


def test_on_a_phone_the_headers_undo_names_its_change_first(new_page, demo):
    page = new_page(has_touch=True, is_mobile=True)
    page.goto(demo["characters"][0]["edit"])
    exhaustion, undo = page.get_by_test_id("exhaustion"), page.get_by_test_id("undo")
    page.get_by_test_id("exhaustion-up").tap()
    expect(exhaustion).to_have_text("1")
    asked = []
    page.once("dialog", lambda question: (asked.append(question.message), question.dismiss()))
    undo.tap()
    page.get_by_test_id("exhaustion-up").tap()
    expect(exhaustion).to_have_text("2")
    assert asked[0].startswith("Undo this? Tim")
    page.once("dialog", lambda question: question.accept())
    undo.tap()
    expect(exhaustion).to_have_text("1")
