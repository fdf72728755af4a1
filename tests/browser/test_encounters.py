from playwright.sync_api import expect


def press(scope, name):
    scope.get_by_role("button", name=name, exact=True).click()


def type_dice(banner, face):
    """Into every die of the roll; a penalty die gets a 1."""
    expect(banner).to_be_visible()
    for field in banner.get_by_role("textbox").all():
        field.fill(str(face) if field.get_attribute("placeholder") == "d20" else "1")
    press(banner, "I rolled this")


def test_a_gm_and_two_players_fight_three_rounds(new_page, demo):
    gm, first, second = new_page(), new_page(390, 844), new_page(390, 844)
    names = [character["name"] for character in demo["characters"]]
    for page, character in zip((first, second), demo["characters"], strict=False):
        page.goto(character["edit"])
    gm.goto(demo["gm"])
    gm.get_by_role("link", name="Encounters").click()
    for name in names[:2]:
        press(gm, name)
    press(gm, "Take out Ghoul")
    for name, initiative in (("Wight", "40"), ("Zombie minions", "-5")):
        gm.get_by_label(f"Initiative: {name}").fill(initiative)
        gm.keyboard.press("Enter")
    expect(first.get_by_test_id("tracker")).to_have_count(0)
    press(gm, "Start the fight")
    type_dice(first.get_by_test_id("initiative"), 20)
    type_dice(second.get_by_test_id("initiative"), 1)
    expect(gm.get_by_role("button", name="Roll for them")).to_have_count(0)
    acting = gm.locator("[aria-current=step]")

    def next_turns(*whose):
        for name in whose:
            press(gm, "Next turn")
            expect(acting).to_contain_text(name)

    press(gm, "First turn")
    press(acting, "Longsword +4")
    gm.get_by_label("Damage dice").select_option("average")
    press(gm.locator("#dialog"), names[0])
    call = first.get_by_test_id("call")
    expect(call).to_contain_text("Wight: Longsword")
    expect(call).not_to_contain_text("DC")
    before = int(first.get_by_test_id("hp").inner_text())
    type_dice(call, 2)
    # 6 on average, less 1 for Armor Expertise in medium armor.
    press(call, "Take 5 damage")
    expect(first.get_by_test_id("hp")).to_have_text(str(before - 5))
    expect(gm.get_by_test_id("answers")).to_contain_text("Hit")

    next_turns(names[0])
    expect(first.get_by_test_id("your-turn")).to_be_visible()
    gm.get_by_role("button", name="Zombie minions ×6").click()
    gm.locator("#dialog").get_by_label("Amount").fill("18")
    gm.get_by_label("Minions that can be reached").fill("6")
    expect(gm.locator("#dialog output")).to_contain_text("18, 13, 8, 3: 4 minions fall.")
    press(gm.locator("#dialog"), "Damage")
    expect(second.get_by_test_id("tracker")).to_contain_text("Zombie minions ×2")

    next_turns(names[1], "Zombie", "Wight")
    press(gm, "Call for a roll")
    gm.get_by_label("Attack bonus").fill("15")
    gm.get_by_label("Damage", exact=True).fill(second.get_by_test_id("hp").inner_text() + "+3")
    press(gm.locator("#dialog"), names[1])
    call = second.get_by_test_id("call")
    type_dice(call, 2)
    call.get_by_role("button", name="Take").click()
    expect(second.get_by_test_id("hp")).to_have_text("0")
    next_turns(names[0], names[1])
    downed = second.get_by_test_id("downed")
    expect(downed).to_contain_text("Round 1 of 6")

    gm.reload()
    next_turns("Zombie", "Wight", names[0], names[1])
    expect(first.get_by_test_id("tracker")).to_contain_text("Round 3")
    expect(downed).to_contain_text("Round 2 of 6")
    gm.get_by_test_id("undo").click()
    expect(downed).to_contain_text("Round 1 of 6")
    expect(acting).to_contain_text(names[0])
