import re

from playwright.sync_api import expect

from tests.browser.live_table import (
    copies,
    damage,
    fenn,
    shows,
    visit,
    wait_for_copy,
    wait_until,
)


def access_page(new_page, demo):
    gm = visit(new_page, demo["gm"])
    gm.on("dialog", lambda question: question.accept())
    gm.get_by_role("button", name="Menu").click()
    gm.get_by_role("link", name="Access").click()
    return gm


def replace_link(gm, row):
    """Returns the new address."""
    gm.get_by_role("button", name=re.compile(f"^{row}")).click()
    field = gm.locator("#dialog .share input")
    old = field.input_value()
    gm.get_by_role("button", name="Replace the link").click()
    expect(field).not_to_have_value(old)
    return field.input_value()


def kept_for(page, grant):
    return [key for key in page.evaluate("Object.keys(localStorage)") if grant in key]


def test_a_replaced_link_stops_working_in_an_open_tab_and_its_copy_goes(new_page, demo):
    lost = fenn(new_page, demo)
    wait_for_copy(lost)
    assert copies(lost) == [lost.url]
    gm = access_page(new_page, demo)
    expect(gm.get_by_role("button", name=re.compile("^Eli"))).to_contain_text("Last seen")

    address = replace_link(gm, "Eli")
    expect(lost.get_by_text("the link was replaced")).to_be_visible()
    assert copies(lost) == []
    assert lost.goto(demo["characters"][4]["edit"]).status == 404
    shows(visit(new_page, address), "hp", "27")


def test_a_phone_that_was_away_when_its_link_was_replaced_learns_it_at_next_contact(new_page, demo):
    closed, queued = fenn(new_page, demo), fenn(new_page, demo)
    wait_for_copy(closed)
    closed.goto("about:blank")
    grant = queued.locator("body").get_attribute("data-grant")
    wait_for_copy(queued)
    queued.context.set_offline(True)
    damage(queued, 5)
    replace_link(access_page(new_page, demo), "Eli")

    closed.goto("/")
    wait_until(closed, lambda: copies(closed) == [])
    queued.context.set_offline(False)
    expect(queued.get_by_text("the link was replaced")).to_be_visible()
    expect(queued.locator(".toast")).to_contain_text("Not saved: Damage · 5")
    assert kept_for(queued, grant) == []


def test_the_gm_who_replaces_their_own_link_stays_in_and_their_other_browser_is_out(new_page, demo):
    other = visit(new_page, demo["gm"])
    gm = access_page(new_page, demo)
    replace_link(gm, "Your GM link")
    expect(other.get_by_text("the link was replaced")).to_be_visible()
    gm.reload()
    expect(gm.get_by_role("heading", name="Access")).to_be_visible()


def switch_or_sign_out(page):
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Switch or sign out").click()


def test_a_guest_on_a_borrowed_phone_switches_and_signs_out_leaving_its_owner_in(new_page, demo):
    phone = visit(new_page, demo["characters"][0]["edit"], width=390, height=844)
    phone.goto(demo["characters"][4]["edit"])
    for acting, other, character in (("Eli", "Alex", "Tim"), ("Alex", "Eli", "Fenn")):
        expect(phone.locator(".acting")).to_have_text(acting)
        switch_or_sign_out(phone)
        phone.get_by_role("button", name=f"Switch to: {other}").click()
        expect(phone.get_by_role("heading", level=1)).to_have_text(character)
    grant = phone.locator("body").get_attribute("data-grant")
    wait_for_copy(phone, grant)
    assert kept_for(phone, grant)

    switch_or_sign_out(phone)
    phone.get_by_role("button", name="Sign out of this device").click()
    door = phone.get_by_role("link", name=re.compile("Salt Road"))
    expect(door).to_contain_text("Alex")
    assert (copies(phone), kept_for(phone, grant)) == ([], [])


def test_a_lent_character_is_one_tap_away_until_the_gm_closes_the_evening(new_page, demo):
    player = fenn(new_page, demo)
    gm = access_page(new_page, demo)
    gm.get_by_role("button", name="Tim Alex").click()
    gm.locator("#dialog").get_by_role("button", name="Eli").click()
    player.get_by_role("link", name="Switch to Tim").click()
    expect(player.get_by_role("heading", level=1)).to_have_text("Tim")
    player.get_by_test_id("exhaustion-up").click()
    shows(player, "exhaustion", "1")

    gm.get_by_role("navigation", name="Campaign").get_by_role("link", name="Chronicle").click()
    gm.get_by_role("button", name="Close the evening").click()
    gm.get_by_label("Title of the evening").fill("The ford")
    gm.get_by_role("button", name="Close and write the recap").click()
    expect(player.get_by_test_id("exhaustion-up")).to_have_count(0)
    expect(gm.get_by_test_id("last-evening")).to_contain_text("Tim 43/43 HP (Exhaustion 1)")
    expect(gm.locator("#message")).to_have_value(re.compile(r"^The ford \(.*/recap/$", re.DOTALL))
    gm.get_by_role("button", name="Copy the recap").click()
    expect(gm.locator(".toast")).to_contain_text("Copied.")
