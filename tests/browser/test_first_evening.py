from playwright.sync_api import expect


def value(scope, testid):
    return expect(scope.get_by_test_id(testid))


def test_a_table_gets_from_nothing_to_a_long_rest(new_page):
    gm = new_page()
    gm.goto("/")
    gm.get_by_label("Name of the campaign").fill("Salt Road")
    gm.get_by_role("button", name="Create campaign").click()
    invite = gm.get_by_role("textbox", name="Invite").input_value()
    gm.get_by_role("link", name="To the party").click()

    player = new_page()
    player.goto(invite)
    player.get_by_label("Your name").fill("Alex")
    player.get_by_role("button", name="Join").click()
    assert "/l/" in player.get_by_role("textbox", name="Your own link").input_value()
    player.get_by_role("link", name="To your character").click()
    for name, text in {"name": "Tim", "class_1": "Cleric", "level_1": "5", "max_hp": "43"}.items():
        player.fill(f"[name={name}]", text)
    player.select_option("[name=size]", "large")
    player.fill("[name=score_str]", "12")
    player.fill("[name=score_con]", "16")
    player.get_by_role("button", name="Create character").click()
    value(player, "slots-limit").to_have_text("28")
    player.evaluate("window.neverReloaded = true")

    player.get_by_role("button", name="Add item").click()
    player.get_by_role("searchbox", name="Search the catalogue").fill("29 Fackeln")
    player.get_by_role("button", name="29 × Torch").click()
    value(player, "slots-used").to_have_text("29")
    player.keyboard.press("Escape")
    player.keyboard.press("Escape")
    value(player, "speed").to_have_text("15")

    player.get_by_test_id("exhaustion-up").click()
    player.get_by_test_id("exhaustion-up").click()
    value(player, "penalty-die").to_have_text("d6")
    value(player, "speed").to_have_text("7")

    player.get_by_role("button", name="Damage", exact=True).click()
    player.keyboard.type("13\n")
    value(player, "hp").to_have_text("30")
    player.get_by_role("button", name="Long rest 8 hours").click()
    player.get_by_role("button", name="Finish the rest").click()
    expect(player.locator("#toasts")).to_contain_text("Tim finishes a rest")
    value(player, "hp").to_have_text("30")
    value(player, "sync-state").to_have_text("saved")
    assert player.evaluate("window.neverReloaded")

    row = gm.get_by_test_id("party-row")
    shown = {"hp": "30", "exhaustion": "2", "slots-used": "29", "slots-limit": "28", "speed": "7"}
    for testid, text in shown.items():
        value(row, testid).to_have_text(text)
    gm.get_by_role("searchbox", name="Who has").fill("torch")
    expect(gm.locator("#found")).to_contain_text("Tim")


def test_the_demo_opens_on_the_rules_page_example_and_undo_takes_a_tap_back(new_page, demo):
    page = new_page()
    page.goto(demo["characters"][0]["edit"])
    for testid, text in {"slots-limit": "28", "slots-used": "28", "speed": "30"}.items():
        value(page, testid).to_have_text(text)
    page.get_by_test_id("exhaustion-up").click()
    value(page, "exhaustion").to_have_text("1")
    page.get_by_test_id("undo").click()
    value(page, "exhaustion").to_have_text("0")


def test_a_hit_die_takes_a_real_face_and_the_rest_survives_a_reload(new_page, demo):
    page = new_page(width=390, height=844)
    page.goto(demo["characters"][1]["edit"])
    page.get_by_role("button", name="Rest", exact=True).click()
    page.get_by_role("button", name="Short rest").click()
    expect(page.get_by_role("button", name="Heal with a d10")).to_be_visible()
    page.reload()
    page.get_by_role("button", name="Heal with a d10").click()
    page.locator("#prompt input[inputmode]").fill("11")
    page.keyboard.press("Enter")
    expect(page.locator("#prompt")).to_contain_text("from 1 to 10")
    page.locator("#prompt input[inputmode]").fill("6")
    page.keyboard.press("Enter")
    value(page, "hp").to_have_text("39")


def test_a_score_is_edited_in_place_and_bad_input_keeps_what_was_typed(new_page, demo):
    page = new_page()
    page.goto(demo["characters"][0]["edit"])
    page.get_by_text("Basics and classes").click()
    field = page.locator("[name=score_con]")
    field.fill("lots")
    field.press("Tab")
    expect(page.get_by_role("alert")).to_contain_text("from 1 to 30")
    expect(field).to_have_value("lots")
    field.fill("18")
    field.press("Tab")
    value(page, "slots-limit").to_have_text("30")
    expect(page.locator("[name=max_hp]")).to_have_value("48")
