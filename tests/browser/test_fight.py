import pytest
from playwright.sync_api import expect

PHONE = {"width": 390, "height": 844}


def press(scope, name):
    scope.get_by_role("button", name=name).first.click()


def roll(page, name, *faces):
    fields = page.locator(f"#prompt[open] input[inputmode][name^='{name}']")
    expect(fields).to_have_count(len(faces))
    for place, face in enumerate(faces):
        fields.nth(place).fill(str(face))
    page.keyboard.press("Enter")


def open_sheet(new_page, demo, name, **size):
    page = new_page(**{**PHONE, **size})
    page.goto(next(each["edit"] for each in demo["characters"] if each["name"] == name))
    return page


@pytest.mark.parametrize(("saves", "alive"), [((4, 12, 8), True), ((4, 1, 15), False)])
def test_from_a_failed_defense_through_three_rounds_down_to_a_potion(new_page, demo, saves, alive):
    wenna, tim = (open_sheet(new_page, demo, name) for name in ("Wenna", "Tim"))
    press(wenna, "Defense: Opponent")
    wenna.get_by_label("Attack bonus").fill("2")
    expect(wenna.locator("#dialog output")).to_contain_text("You need a 9")
    press(wenna, "Enter my dice")
    roll(wenna, "die.defense", 8)
    expect(wenna.locator("#toasts")).to_contain_text("Wenna is hit")

    wenna.get_by_role("button", name="Damage", exact=True).click()
    wenna.keyboard.type("35\n")
    for number in (1, 2, 3):
        press(wenna.get_by_test_id("downed"), "+1 round")
        expect(wenna.get_by_role("heading", name=f"Round {number} of 6")).to_be_in_viewport()

    tim.get_by_role("button", name="Party", exact=True).click()
    press(tim.locator("#tab-party"), "Wenna")
    press(tim, "Heal or treat")
    press(tim.locator("#dialog"), "Potion of Healing Tim: 2 ×")
    roll(tim, "sum.healing", 5)
    roll(tim, "die.death", *saves)

    expect(wenna.locator(".moment")).to_contain_text(
        "The death saves show {}, {}, {}.".format(*saves)
    )
    expect(wenna.get_by_test_id("hp").first).to_have_text("7" if alive else "0")
    expect(wenna.get_by_role("link", name="Make a new character")).to_have_count(0 if alive else 1)
    tim.get_by_role("button", name="Heal", exact=True).click()
    press(tim, "With a potion or a spell")
    expect(tim.locator("#dialog")).to_contain_text("Tim: 1 ×")


def test_damage_takes_two_taps_offline_in_a_dialog_that_fits_above_a_keyboard(
    new_page, demo, page_errors
):
    page = open_sheet(new_page, demo, "Ysolde")
    expect(page.get_by_test_id("sync-state")).to_have_text("saved")
    page.context.set_offline(True)
    page.get_by_role("button", name="Damage", exact=True).click()
    box = page.locator("#damage").bounding_box()
    assert box["y"] + box["height"] < PHONE["height"] / 2
    page.keyboard.type("9")
    press(page, "Take damage")
    page.context.set_offline(False)
    expect(page.locator("#toasts")).to_contain_text("9 − 3 armor = 6")
    expect(page.get_by_test_id("hp").first).to_have_text("27")
