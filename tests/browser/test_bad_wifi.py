import re

from playwright.sync_api import expect

from tests.browser.live_table import (
    cut_off_taps,
    damage,
    fenn,
    gm_at,
    heal,
    is_tap,
    shows,
    visit,
    wait_for_copy,
    wait_until,
)


def history_of(page, count):
    """The first number in each of the newest entries, oldest first."""
    page.goto(page.url + "history/")
    texts = page.locator(".told > p:first-child").all_inner_texts()[:count]
    return [re.search(r"\d+|$", text)[0] for text in reversed(texts)]


def test_five_taps_made_offline_outlast_a_reload_and_arrive_once_and_in_order(new_page, demo):
    page = fenn(new_page, demo, width=390, height=844)
    wait_for_copy(page)
    page.context.set_offline(True)
    for amount in (1, 2, 3):
        damage(page, amount)
    shows(page, "sync-state", "offline, 3 waiting")

    page.reload()
    expect(page.get_by_text(re.compile("Offline copy, saved 1 minute ago"))).to_be_visible()
    heal(page, 4)
    damage(page, 5)
    shows(page, "sync-state", "offline, 5 waiting")
    expect(page.locator(".waiting li").last).to_have_text("Waiting to be sent: Damage · 5")
    shows(page, "hp", "27")

    page.context.set_offline(False)
    shows(page, "sync-state", "saved")
    shows(page, "hp", "20")
    expect(page.locator("#copy-age")).to_have_count(0)
    assert history_of(page, 6) == ["", "1", "2", "3", "4", "5"]


def test_a_dropped_reply_does_not_double_a_hit(new_page, demo):
    page = fenn(new_page, demo)
    keys = []

    def drop_first_reply(route):
        if not is_tap(route.request):
            return route.continue_()
        keys.append(route.request.headers["haversack-key"])
        reply = route.fetch()
        return route.abort() if len(keys) == 1 else route.fulfill(response=reply)

    page.route("**/*", drop_first_reply)
    damage(page, 5)
    expect(page.locator(".toast")).to_contain_text("Fenn")
    shows(page, "sync-state", "saved")
    shows(page, "hp", "22")
    assert keys == [keys[0]] * 2
    assert history_of(page, 2) == ["", "5"]


def test_a_hotspots_login_page_is_not_taken_for_a_saved_tap(new_page, demo):
    page = fenn(new_page, demo)
    page.route("**/c/**", lambda route: route.fulfill(body="Accept our terms"))
    damage(page, 5)
    shows(page, "sync-state", "offline, 1 waiting")
    page.unroute("**/c/**")
    shows(page, "hp", "22")


def test_a_page_that_was_offline_catches_up_and_a_late_refusal_stays_until_read(new_page, demo):
    page = fenn(new_page, demo)
    gm = gm_at(new_page, demo, page)
    wait_for_copy(page)
    page.context.set_offline(True)
    page.get_by_test_id("undo").click()
    damage(gm, 7)
    shows(gm, "hp", "20")
    shows(page, "hp", "27")

    page.context.set_offline(False)
    shows(page, "hp", "20")
    refusal = page.locator(".toast.refused")
    expect(refusal).to_contain_text("Not saved: Undo my last change")
    page.reload()
    expect(refusal).to_contain_text("You have no change left to undo.")
    shows(page, "sync-state", "refused")
    refusal.get_by_role("button", name="Close").click()
    shows(page, "sync-state", "saved")
    page.reload()
    expect(refusal).to_have_count(0)


def test_a_question_for_dice_outlasts_a_reload_and_says_so_when_put_aside(new_page, demo):
    page = visit(new_page, demo["characters"][3]["edit"])
    gm = visit(new_page, demo["gm"])
    page.get_by_role("button", name=re.compile("^Long rest")).click()
    page.get_by_role("button", name="Recover with a d10").click()
    expect(page.locator("#prompt")).to_be_visible()
    page.reload()
    expect(page.locator("#prompt")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.locator(".toast")).to_contain_text("Not rolled, so nothing was changed")
    page.get_by_role("button", name="Roll now").click()
    page.locator("#prompt .faces input").first.fill("9")
    page.get_by_role("button", name="I rolled this").click()
    expect(page.locator(".toast .die").first).to_contain_text("9")
    expect(gm.get_by_role("log").locator(".die").first).to_contain_text("9")
    page.reload()
    expect(page.locator("#prompt")).to_be_hidden()


def test_a_tab_sends_the_taps_that_a_closed_tab_left_behind(new_page, demo):
    # Playwright may miss a request of a page that a service worker is just taking over.
    first = fenn(new_page, demo, service_workers="block")
    second = first.context.new_page()
    second.goto(first.url)
    first.route("**/*", lambda r: r.abort() if is_tap(r.request) else r.continue_())
    damage(first, 5)
    expect(second.get_by_test_id("sync-state")).to_contain_text("1 waiting")
    shows(second, "hp", "27")
    first.goto("about:blank")
    shows(second, "hp", "22")
    shows(second, "sync-state", "saved")


def test_a_tap_that_has_waited_over_an_hour_is_sent_only_if_still_wanted(new_page, demo):
    page = fenn(new_page, demo)
    cut_off_taps(page)
    damage(page, 5)
    damage(page, 3)
    page.clock.set_system_time(page.evaluate("Date.now()") / 1000 + 7200)
    page.context.unroute("**/*")
    page.locator(".toast", has_text="Damage · 5").get_by_role("button", name="Discard").click()
    page.locator(".toast", has_text="Damage · 3").get_by_role("button", name="Send").click()
    shows(page, "sync-state", "saved")
    shows(page, "hp", "24")


def test_without_a_network_the_app_opens_the_last_sheet_as_last_seen(new_page, demo):
    page = fenn(new_page, demo)
    sheet = page.url
    damage(page, 7)
    wait_for_copy(page, 'data-testid="hp">20<')
    page.context.set_offline(True)
    page.goto("/")
    wait_until(page, lambda: page.url == sheet)
    shows(page, "hp", "20")
    shows(page, "sync-state", "offline")
    page.goto(demo["characters"][4]["edit"])
    expect(page.get_by_role("heading", name="No connection")).to_be_visible()
