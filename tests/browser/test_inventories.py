from playwright.sync_api import expect


def column(page, name):
    return page.get_by_test_id("holder-column").filter(has=page.get_by_role("link", name=name))


def test_the_gm_reviews_moves_and_spreads_on_one_screen(new_page, demo):
    page = new_page()
    page.goto(demo["gm"])
    page.get_by_test_id("to-inventories").click()
    for each in page.get_by_test_id("holder-column").all():
        expect(each).to_be_in_viewport(ratio=1)

    page.get_by_role("button", name="Spread the load").click()
    page.get_by_role("button", name="Move these things").click()
    expect(column(page, "Orrak")).not_to_contain_text("Encumbered")

    page.get_by_role("searchbox").fill("bedroll")
    expect(page.get_by_label("Pick: Longsword")).to_have_count(0)
    for name in ("Tim", "Wenna"):
        column(page, name).get_by_label("Pick: Bedroll").check()
    column(page, "Tim").get_by_role("listitem").drag_to(column(page, "Mule"))
    page.locator("#dialog").get_by_role("button", name="Mule").click()
    expect(column(page, "Mule")).to_contain_text("2 × Bedroll")
    # The reply to the tap has kept the filter, and so does someone else's change.
    expect(page.get_by_label("Pick: Longsword")).to_have_count(0)
    expect(page.locator("#move-picked")).to_be_hidden()

    phone = new_page(390, 844)
    phone.goto(demo["characters"][0]["edit"])
    phone.locator("[data-tab=party]").click()
    phone.get_by_test_id("to-inventories").click()
    column(phone, "Mule").get_by_label("Pick: Bedroll").check()
    phone.locator("#move-picked").click()
    phone.locator("#dialog").get_by_role("button", name="Fenn").click()
    expect(column(page, "Mule")).not_to_contain_text("Bedroll")
    expect(page.get_by_label("Pick: Longsword")).to_have_count(0)
