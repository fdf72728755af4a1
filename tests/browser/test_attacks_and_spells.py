from playwright.sync_api import expect


def enter(page, name, value):
    page.fill(f"#prompt [name='{name}']", str(value))
    page.keyboard.press("Enter")


def test_a_shot_with_real_dice_goes_from_a_megacrit_to_a_smaller_quiver(new_page, demo):
    page = new_page(390, 844)
    page.goto(demo["characters"][1]["edit"])
    bow = page.get_by_test_id("turn-option").filter(has_text="Shortbow")
    expect(bow).to_contain_text("Arrows d8")
    bow.get_by_role("button", name="Attack roll").click()
    enter(page, "die.attack", 20)
    enter(page, "die.attack.damage.mega", 20)
    expect(page.get_by_role("button", name="Deal this damage")).to_be_focused()
    page.keyboard.press("Enter")
    enter(page, "die.resource", 2)
    # The bow's d6 and that of her mark, each twice at its most, and 4.
    expect(page.locator(".toast")).to_contain_text("28 damage")
    expect(bow).to_contain_text("Arrows d6")


def test_a_spell_takes_two_taps_and_a_blow_then_calls_for_its_save(new_page, demo):
    page = new_page(390, 844)
    page.goto(demo["characters"][0]["edit"])
    page.get_by_test_id("turn-option").get_by_role("button", name="Bless").click()
    page.get_by_role("button", name="Cast", exact=True).click()
    held = page.get_by_test_id("concentrating")
    expect(held).to_contain_text("Bless")
    expect(page.get_by_test_id("spell-slots-1")).to_have_attribute("aria-label", "Level 1: 3/4")

    page.click("[data-open=damage]")
    page.fill("#damage [name=amount]", "9")
    page.keyboard.press("Enter")
    call = page.locator(".banner.call", has_text="Concentration save")
    expect(call).to_contain_text("DC 10")
    assert call.bounding_box()["height"] < 105
    page.set_viewport_size({"width": 320, "height": 400})
    assert page.locator(".pinned").bounding_box()["height"] <= 201, "Half is left to play on."
    call.get_by_role("button", name="Failed").click()
    expect(held).to_have_count(0)


def test_a_spell_that_is_learnt_is_marked_in_the_search_which_stays_open(new_page, demo):
    page = new_page(390, 844)
    page.goto(demo["characters"][0]["edit"])
    page.get_by_role("button", name="All spells").click()
    page.locator("#dialog").get_by_role("button", name="Add spell").click()
    page.get_by_role("searchbox", name="Search the spells").fill("heroism")
    found = page.locator("#spell-results .row")
    expect(found).to_have_count(1)
    expect(found).not_to_contain_text("Known")
    found.click()
    expect(found).to_contain_text("Known")
    expect(found).to_be_focused()
