import re

from playwright.sync_api import expect

from campaigns.history import searching


def sheet_of(new_page, demo, number):
    page = new_page(390, 844)
    with page.expect_response("**/seen/"):
        page.goto(demo["characters"][number]["edit"])
    return page


def test_a_note_is_begun_in_two_taps_and_two_who_edit_it_keep_their_words(new_page, demo):
    tim, gm = sheet_of(new_page, demo, 0), new_page()
    gm.goto(demo["gm"])
    gm.get_by_test_id("to-chronicle").click()
    expect(gm.get_by_test_id("last-evening")).to_contain_text("Brine Cross")
    tim.get_by_role("button", name="Menu").click()
    tim.get_by_role("button", name="New note").click()
    expect(tim.locator("#dialog textarea")).to_be_focused()
    tim.keyboard.type("The miller lies")
    tim.get_by_role("button", name="Save", exact=True).click()
    gm.get_by_role("link", name="The miller lies").click()
    expect(gm.get_by_role("heading", level=1)).to_have_text("The miller lies")

    tim.goto(gm.url)
    for page, text in ((tim, "The miller lies\nAsk Fenn"), (gm, "The old miller lies")):
        page.get_by_role("button", name="Edit").click()
        page.locator("#dialog textarea").fill(text)
    for page in (tim, gm):
        page.get_by_role("button", name="Save", exact=True).click()
    for page in (tim, gm):
        expect(page.locator(".written")).to_have_text("The old miller lies Ask Fenn")


def test_summing_up_a_reopened_evening_anew_keeps_what_was_typed(new_page, demo):
    gm = new_page()
    gm.goto(demo["gm"])
    gm.get_by_test_id("to-chronicle").click()
    gm.get_by_role("button", name="Correct").click()
    gm.get_by_role("button", name="Reopen the evening").click()
    expect(gm.get_by_text("was reopened, and goes on")).to_be_visible()
    gm.get_by_role("button", name="Close the evening").click()
    recap, notes = gm.locator("#dialog [name=recap]"), gm.locator("#dialog [name=notes]")
    recap.fill("Wet.\n• Stale")
    notes.fill("Bring dice.")
    gm.get_by_role("button", name="Sum up anew").click()
    expect(recap).to_have_value(re.compile(r"^Wet\.\n\n• (?!Stale)"))
    expect(notes).to_have_value("Bring dice.")


def test_the_first_search_through_a_long_history_goes_on_by_itself(new_page, demo, server):
    tim = sheet_of(new_page, demo, 0)
    campaign_id = tim.locator("body").get_attribute("data-campaign")
    more = searching.BLOCK * (searching.MOST_NEW_BLOCKS + 1)
    server.change(f"UPDATE campaigns_campaign SET revision = {more} WHERE id = ?", campaign_id)
    assert "Still reading" in tim.goto(f"/c/{campaign_id}/search/?q=sets+out").text()
    expect(tim.locator(".entries")).to_contain_text("The party sets out")
