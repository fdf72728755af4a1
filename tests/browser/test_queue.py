"""What waits in the queue arrives whole, in order, and out of the player's way."""

import re

from playwright.sync_api import expect

from tests.browser.live_table import cut_off_taps, damage, fenn, gm_at, is_tap, shows, wait_until


def record_taps(page):
    """The taps that were saved, each as the end of its path and its filled fields."""
    saved = []

    def note(reply):
        if is_tap(reply.request) and reply.headers.get("haversack-outcome") == "saved":
            fields = re.findall(r"\w+=[^&]+", reply.request.post_data or "")
            saved.append((reply.url.split("/")[-2], *fields))

    page.on("response", note)
    return saved


def test_a_waiting_form_takes_a_second_wish_but_no_impatient_press(new_page, demo):
    page = fenn(new_page, demo)
    saved = record_taps(page)
    cut_off_taps(page)
    for amount in ("100", "250", "250"):
        page.locator("[data-open=xp]").click()
        expect(page.locator("#xp [name=amount]")).to_have_value("")
        page.keyboard.type(f"{amount}\n\n")
        page.keyboard.press("Escape")
    page.get_by_role("button", name=re.compile("^Purse")).click()
    for coins, verb in (("30", "Receive"), ("9999", "Spend"), ("5", "Spend")):
        page.locator("#dialog [name=gp]").fill(coins)
        page.locator("#dialog").get_by_role("button", name=verb).click()
    shows(page, "sync-state", "offline, 6 waiting")

    page.context.unroute("**/*")
    wait_until(page, lambda: len(saved) == 5)
    expect(page.locator("#dialog")).to_be_hidden()
    expect(page.locator(".toast.refused")).to_contain_text("Not saved: Spend · 9999")
    fields = ["amount=100", "amount=250", "amount=250", "gp=30", "gp=5"]
    assert [field for _path, field in saved] == fields
    assert saved[-1][0] != saved[-2][0]


def test_a_tap_that_is_asked_for_dice_holds_those_behind_it(new_page, demo):
    page = fenn(new_page, demo)
    prompt, held = page.locator("#prompt"), page.locator(".held")
    damage(page, 20)
    page.get_by_role("button", name=re.compile("^Short rest")).click()
    heal = page.get_by_role("button", name=re.compile("^Heal with"))
    expect(heal).to_be_visible()
    saved = record_taps(page)
    cut_off_taps(page)
    heal.click()
    heal.click()
    page.get_by_role("button", name="Finish the rest").dispatch_event("click")
    page.context.unroute("**/*")

    # A wrong face is asked for again, in the same place.
    prompt.locator(".faces input").fill("99")
    page.keyboard.press("Enter")
    expect(prompt.get_by_role("alert")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.locator(".held")).to_contain_text("Roll first: Heal with")
    shows(page, "sync-state", "2 waiting")
    assert saved == []

    held.get_by_role("button", name="Roll now").click()
    prompt.locator(".faces input").fill("4")
    page.keyboard.press("Enter")
    shows(page, "sync-state", "1 waiting")
    expect(prompt).to_be_visible()
    page.keyboard.press("Escape")
    held.get_by_role("button", name="Discard").click()
    expect(page.locator(".toast")).to_contain_text("Fenn finishes a rest")
    expect(prompt).to_be_hidden()
    shows(page, "sync-state", "saved")
    assert [path for path, *_fields in saved] == ["heal", "finish"]


def test_the_waiting_list_is_one_solid_line_and_a_note_shows_only_if_asked_for(new_page, demo):
    page = fenn(new_page, demo, width=390, height=844)
    gm = gm_at(new_page, demo, page)
    cut_off_taps(page)
    for amount in (1, 2, 3):
        damage(page, amount)
    page.locator("[data-tab=sheet]").click()
    story = "#panel-biography-story"
    for each, note in ((page, "I am the traitor. " * 50), (gm, "Owes us a boat")):
        each.locator(f"{story} summary").click()
        each.locator(f"{story} [name=notes]").fill(note)
        each.keyboard.press("Tab")
    shows(gm, "sync-state", "saved")
    shows(page, "sync-state", "offline, 4 waiting")

    waiting = page.locator(".waiting")
    expect(waiting.locator("li:visible")).to_have_count(1)
    expect(waiting).not_to_contain_text("traitor")
    assert waiting.bounding_box()["height"] < 60
    waiting.locator("li").last.click()  # Fails if the tap would land on something else.
    expect(waiting.locator("li:visible")).to_have_count(4)
    page.locator("[data-tab=sheet]").click()
    expect(waiting.locator("li:visible")).to_have_count(1)
    waiting.get_by_role("button", name="All 4").click()
    expect(waiting.locator("li:visible")).to_have_count(4)

    page.locator("[data-tab=play]").click()
    page.context.unroute("**/*")
    note = page.locator(".toast.refused").get_by_text("I am the traitor.")
    page.locator(".toast.refused .said").click()
    page.locator(".toast.refused").get_by_text("What you typed").click()
    expect(note).to_be_visible()


def test_a_page_catches_up_when_a_saved_taps_reply_could_not_be_drawn(new_page, demo):
    page = fenn(new_page, demo)
    page.route("**/stream/**", lambda route: None)
    crowded = f"{page.url}?{'a=1&' * 1100}"

    def crowd(route):
        route.continue_(headers={**route.request.headers, "hx-current-url": crowded})

    page.route("**/damage/", crowd)
    # No poll may bring the news either.
    page.clock.install()
    page.reload()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)
    page.evaluate("document.querySelector('#damage').showModal()")
    page.keyboard.type("5\n")
    shows(page, "hp", "22")
    shows(page, "sync-state", "saved")
    expect(page.locator(".toast")).to_contain_text("Fenn")
    expect(page.get_by_test_id("undo")).to_have_attribute("data-ready", "")


def test_a_half_rolled_attack_that_is_put_aside_stays_in_sight(new_page, demo):
    page = fenn(new_page, demo, width=320, height=640)
    page.get_by_role("button", name="Attack roll").first.click()
    page.locator("#prompt .faces input").first.fill("20")
    page.keyboard.press("Enter")
    expect(page.locator("#prompt")).to_contain_text("second d20")
    page.keyboard.press("Escape")
    shows(page, "sync-state", "1 waiting")
    expect(page.locator(".held").get_by_role("button", name="Discard")).to_be_visible()
    page.goto(f"{page.url}history/")
    expect(page.locator(".held")).to_be_visible()
    expect(page.locator("#prompt")).to_be_hidden()
    page.locator(".held").get_by_role("button", name="Discard").click()
    shows(page, "sync-state", "saved")
