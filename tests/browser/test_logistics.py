"""The tap budgets of moving things, on a phone and on the GM's laptop."""

from playwright.sync_api import expect


def phone(new_page, demo, name, tab):
    page = new_page(390, 844)
    page.goto(next(each["edit"] for each in demo["characters"] if each["name"] == name))
    page.locator(f".tabs [data-tab={tab}]").click()
    return page, page.locator("#dialog")


def test_giving_and_buying_take_three_taps_each_and_show_the_load_first(new_page, demo):
    page, dialog = phone(new_page, demo, "Tim", "inventory")
    page.locator("#tab-inventory .things").get_by_role("button", name="Torch").click()
    dialog.get_by_role("button", name="Give to").click()
    mule = dialog.get_by_role("button", name="Mule")
    expect(mule).to_contain_text("13 → 17/26")
    dialog.get_by_label("How many of 4").fill("3")
    expect(mule).to_contain_text("13 → 16/26")
    mule.click()
    expect(page.get_by_test_id("slots-used")).to_have_text("25")

    page.get_by_role("button", name="Shop").click()
    dialog.get_by_role("searchbox").fill("2 crowbar")
    dialog.get_by_role("button", name="2 × Crowbar").click()
    expect(dialog.locator("output")).to_contain_text("Tim buys 2 × Crowbar for 4 gp.")
    dialog.get_by_role("button", name="Buy").click()
    expect(page.locator("#tab-inventory .things")).to_contain_text("2 × Crowbar")


def test_lifting_a_body_takes_three_taps(new_page, demo):
    page, dialog = phone(new_page, demo, "Fenn", "party")
    page.locator("#tab-party .rows").get_by_role("button", name="Wenna").first.click()
    dialog.get_by_role("button", name="Carry or drag").click()
    dialog.get_by_role("button", name="Fenn").first.click()
    expect(page.locator("#tab-party")).to_contain_text("carried by Fenn")


def test_a_day_and_a_full_rest_take_two_taps_each(new_page, demo):
    page = new_page()
    page.goto(demo["gm"])
    tools, dialog = page.locator(".party-tools"), page.locator("#dialog")
    tools.get_by_role("button", name="Day or journey").click()
    expect(dialog.locator("output")).to_contain_text("Day 2 begins.")
    dialog.get_by_role("button", name="Let it pass").click()
    expect(tools).to_contain_text("Day 2")

    tools.get_by_role("button", name="Call a rest").click()
    dialog.get_by_role("button", name="Full rest").click()
    levels = page.get_by_test_id("party-row").get_by_test_id("exhaustion")
    expect(levels).to_have_text(["0"] * len(demo["characters"]))
