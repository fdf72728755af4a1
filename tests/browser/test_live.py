import re

from playwright.sync_api import expect

from tests.browser.live_table import (
    FENN,
    damage,
    enter,
    fenn,
    gm_at,
    heal,
    is_tap,
    shows,
    visit,
    wait_until,
)


def test_a_players_change_reaches_the_gm_and_a_reader_who_can_watch_it_being_undone(new_page, demo):
    player, reader = fenn(new_page, demo), fenn(new_page, demo, "view")
    gm = visit(new_page, demo["gm"])
    for page in (gm, reader):
        page.evaluate("window.neverReloaded = true")
    gm.get_by_role("searchbox", name="Who has").focus()

    damage(player, 7)
    shows(gm.get_by_test_id("party-row").nth(FENN), "hp", "20")
    shows(reader, "hp", "20")
    for page in (gm, reader):
        expect(page.get_by_role("log")).to_contain_text(re.compile("Eli: Fenn .*7"))
    expect(player.get_by_role("log")).to_be_empty()
    expect(gm.get_by_role("searchbox", name="Who has")).to_be_focused()

    gm.get_by_role("button", name=re.compile("^Undo: Fenn")).first.click()
    shows(player, "hp", "27")
    expect(reader.locator(".entries .undone")).to_contain_text("7")
    assert gm.evaluate("window.neverReloaded") and reader.evaluate("window.neverReloaded")


def test_a_note_being_typed_survives_the_gms_damage_and_an_edit_beside_it(new_page, demo):
    player = fenn(new_page, demo)
    gm = gm_at(new_page, demo, player)
    story = "#panel-biography-story"
    for page in (player, gm):
        page.locator(f"{story} summary").click()
    player.locator(f"{story} [name=notes]").fill("owes us a boat")
    player.keyboard.press("Home")

    damage(gm, 7)
    gm.locator(f"{story} [name=background]").fill("Smuggler")
    gm.keyboard.press("Tab")
    shows(player, "hp", "20")
    expect(player.locator(f"{story} [name=background]")).to_have_value("Smuggler")
    player.keyboard.type("Marek ")
    player.keyboard.press("Tab")
    expect(gm.locator(f"{story} [name=notes]")).to_have_value("Marek owes us a boat")

    enter(player, "heal", 3)
    damage(gm, 2)
    shows(player, "hp", "18")
    player.keyboard.press("Enter")
    shows(gm, "hp", "21")


def test_from_20_hp_simultaneous_hits_of_5_and_3_leave_12(new_page, demo):
    player = fenn(new_page, demo)
    gm = gm_at(new_page, demo, player)
    damage(player, 7)
    held = []
    for page, amount in ((player, 5), (gm, 3)):
        shows(page, "hp", "20")
        page.route("**/*", lambda r: held.append(r) if is_tap(r.request) else r.continue_())
        damage(page, amount)
    wait_until(gm, lambda: len(held) == 2)
    for route in held:
        route.continue_()
    for page in (player, gm):
        shows(page, "hp", "12")
        shows(page, "sync-state", "saved")


def test_a_reply_that_crosses_someone_elses_change_leaves_no_stale_number(new_page, demo):
    player = fenn(new_page, demo)
    gm = gm_at(new_page, demo, player)
    held = []
    player.route("**/*", lambda r: held.append(r) if is_tap(r.request) else r.continue_())
    heal(player, 7)
    damage(gm, 7)
    shows(player, "hp", "20")
    # From here on only the tap's own reply can bring the news.
    player.evaluate("dispatchEvent(new Event('pagehide'))")
    held[0].continue_()
    shows(gm, "hp", "27")
    shows(player, "hp", "27")


def test_eight_tabs_in_view_all_follow_also_when_the_newest_is_closed(new_page, demo):
    first = fenn(new_page, demo)
    tabs = [first]
    for _ in range(7):
        tabs.append(first.context.new_page())
        tabs[-1].goto(first.url)
    damage(first, 7)
    for tab in tabs:
        shows(tab, "hp", "20")
    tabs.pop().close(run_before_unload=True)
    damage(first, 2)
    for tab in tabs:
        shows(tab, "hp", "18")


def test_history_is_in_the_readers_time_zone_and_follows_the_table(new_page, demo):
    player = fenn(new_page, demo)
    gm = visit(new_page, demo["gm"], timezone_id="Asia/Kathmandu", locale="en-GB")
    gm.get_by_role("navigation", name="Campaign").get_by_role("link", name="History").click()
    gm.get_by_label("Concerning").select_option(label="Fenn")
    gm.get_by_role("button", name="Apply filter").click()
    gm.wait_for_url(re.compile("about="))
    enter(player, "damage", 7)
    player.keyboard.press("Enter")

    newest = gm.locator(".entries > li").first
    expect(newest).to_contain_text(re.compile("Fenn .*7"))
    time = newest.locator("local-time")
    hour, minute = map(int, time.get_attribute("datetime")[11:16].split(":"))
    hour, minute = divmod((hour * 60 + minute + 345) % 1440, 60)
    shown = time.evaluate("element => element.shadowRoot.textContent")
    assert shown.zfill(5) == f"{hour:02}:{minute:02}"

    newest.get_by_role("button", name="Undo").click()
    shows(player, "hp", "27")
    newest.get_by_role("button", name="Redo").click()
    shows(player, "hp", "20")
