from playwright.sync_api import expect

from tests.browser.live_table import enter, fenn, visit

COVERED = """message => {
  const over = message.getBoundingClientRect();
  const controls = [...document.querySelectorAll("a:not(.skip), button, input")];
  return controls.filter((each) => {
    const { left, right, top, bottom } = each.getBoundingClientRect();
    const meets = left < over.right && right > over.left && top < over.bottom && bottom > over.top;
    return meets && !message.contains(each);
  }).map((each) => each.outerHTML);
}"""


def test_a_megacrit_takes_every_screen_but_nobodys_typing(new_page, demo):
    tim = visit(new_page, demo["characters"][0]["edit"], width=390, height=844)
    other = fenn(new_page, demo, width=390, height=844)
    enter(other, "damage", 1)
    tim.locator(".turn button.figure").first.click()
    for die in ("attack", "attack.damage.mega"):
        tim.locator(f"#prompt[open] input[name='die.{die}']:visible").fill("20")
        tim.keyboard.press("Enter")

    moment = other.locator(".moment")
    expect(moment).to_contain_text("MegaCrit!")
    assert moment.bounding_box() == {"x": 0, "y": 0, "width": 390, "height": 844}
    other.keyboard.type("2")
    other.mouse.click(195, 400)
    other.keyboard.type("3")
    expect(other.locator("#damage[open] [name=amount]")).to_have_value("123")
    expect(moment).to_have_count(0)

    expect(tim.locator(".toast .total")).to_have_text(["24", "13"])
    tim.evaluate("document.querySelector('.moment')?.click()")
    assert tim.locator(".toast").bounding_box()["height"] < 56
    assert tim.locator(".toast").evaluate(COVERED) == []
    tim.locator(".toast .said").click()
    assert tim.locator(".toast").bounding_box()["height"] > 56


def test_a_refusal_stays_out_of_other_dialogs_and_once_read_off_other_pages(new_page, demo):
    page = new_page()
    page.clock.install()
    page.goto(demo["characters"][0]["edit"])
    for amount in ("x", "y"):
        enter(page, "damage", amount)
        page.keyboard.press("Enter")
        expect(page.locator(".toast:visible")).to_contain_text(f"Damage · {amount}")
    page.clock.fast_forward(4000)
    page.locator("[data-open=menu]").click()
    expect(page.locator(".toast:visible")).to_have_count(0)
    page.locator("#menu").get_by_role("link", name="Party").click()
    expect(page.get_by_test_id("party-row").first).to_be_visible()
    page.wait_for_load_state()
    assert "Damage · y" not in page.locator("#toasts").text_content()
    page.goto(demo["characters"][0]["edit"])
    expect(page.locator(".toast:visible")).to_contain_text("Damage · y")


def test_a_message_waits_for_the_pointer_to_leave_and_then_goes(new_page, demo):
    page = new_page(reduced_motion="reduce")
    page.clock.install()
    page.goto(demo["gm"])
    page.get_by_test_id("pass-10-minutes").click()
    message = page.locator(".toast")
    message.hover()
    page.clock.fast_forward(13_000)
    expect(message).to_be_visible()
    page.mouse.move(0, 0)
    page.clock.fast_forward(13_000)
    expect(message).to_have_count(0)
