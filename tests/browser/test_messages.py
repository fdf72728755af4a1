from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.live_table import cut_off_taps, damage, enter, fenn, shows, visit, wait_until

FAULTS = Path(__file__).with_name("messages.js").read_text(encoding="utf-8")
# The ends, and both sides of each width at which the frame changes.
WIDTHS = (320, 390, 640, 992, 993, 1279, 1366, 1920)
FONT_SIZES = """within => [...within.querySelectorAll("*")].map(
  (each) => [parseFloat(getComputedStyle(each).fontSize), each.textContent])"""
COUNT_MOMENTS = """() => {
  window.moments = 0;
  const count = (e) => (moments += e.newState === "open" && e.target.matches(".moment"));
  addEventListener("beforetoggle", count, true);
}"""


def is_in_nobodys_way(page, message):
    expect(page.locator(f"{message}:visible")).to_have_count(1)
    faults = {}
    for width in WIDTHS:
        page.set_viewport_size({"width": width, "height": 640})
        if found := page.evaluate(FAULTS):
            faults[width] = found
    assert faults == {}


def standing_still(new_page, link, **options):
    """In German, whose words are longer, and with no message fading while it is measured."""
    page = new_page(locale="de", reduced_motion="reduce", service_workers="block", **options)
    page.add_init_script(
        "const later = setTimeout; setTimeout = (f, ms) => ms > 7000 ? 0 : later(f, ms)"
    )
    page.goto(link)
    return page


def tap(page, path, **fields):
    """As a button of the page, or of its open dialog, would."""
    page.evaluate(
        """([path, fields]) => {
          const button = document.createElement("button");
          button.setAttribute("hx-post", path);
          button.setAttribute("hx-vals", JSON.stringify(fields));
          button.dataset.stay = "";
          button.dataset.label = "Schaden nehmen";
          (document.querySelector("dialog[open]") ?? document.body).append(button);
          htmx.process(button);
          button.click();
          button.hidden = true;
        }""",
        [path, fields],
    )


@pytest.mark.parametrize("where", ["sheet", "party", "inventories/", "dialog"])
def test_no_kind_of_message_covers_or_moves_a_control(new_page, demo, where):
    other = fenn(new_page, demo)
    sheet = other.url
    page = standing_still(new_page, demo["gm"])
    # A second link adds a chip to the header.
    page.goto(demo["characters"][0]["edit"])
    hurt = other.locator("#damage form").get_attribute("hx-post")
    roll = other.locator("[hx-post$='/check/']").first.get_attribute("hx-post")
    page.goto(demo["gm"])
    page.goto(sheet if where in ("sheet", "dialog") else page.url + where.removeprefix("party"))
    if where == "dialog":
        page.get_by_role("button", name="Saves, Skills").click()
        expect(page.locator("#dialog")).to_be_visible()
    else:
        damage(other, 1)
        is_in_nobodys_way(page, "#ticker p")

    tap(page, hurt, amount=1)
    is_in_nobodys_way(page, ".toast")
    tap(page, roll, what="save.wis", dice="app")
    is_in_nobodys_way(page, ".toast:has(.total)")
    tap(page, hurt, amount="x")
    is_in_nobodys_way(page, ".toast.refused")
    page.locator(".toast.refused").get_by_role("button", name="Schliessen").click()
    cut_off_taps(page)
    tap(page, hurt, amount=1)
    tap(page, hurt, amount=2)
    is_in_nobodys_way(page, ".waiting")


def test_what_waits_and_a_late_answer_stay_out_of_a_dialog_opened_since(new_page, demo):
    page = fenn(new_page, demo, width=320, height=640, service_workers="block")
    cut_off_taps(page)
    damage(page, "x")
    expect(page.locator(".waiting")).to_be_visible()
    enter(page, "heal", 12)
    expect(page.locator(".waiting")).to_be_hidden()
    page.context.unroute("**/*")
    refusal = page.locator(".toast.refused")
    expect(refusal).to_contain_text("Not saved: Damage · x")
    expect(refusal).to_be_hidden()
    expect(page.locator("#heal [name=amount]")).to_have_value("12")

    page.keyboard.press("Escape")
    said = refusal.locator(".said")
    is_whole = "said => said.scrollHeight <= said.clientHeight"
    assert not said.evaluate(is_whole)
    said.click()
    assert said.evaluate(is_whole)
    page.locator("[data-tab=rest]").click()
    assert page.evaluate(FAULTS) == []

    # A refusal that nobody dismissed does not hide that a later tap waits.
    cut_off_taps(page)
    damage(page, 1)
    expect(page.locator(".waiting")).to_be_visible()
    assert page.evaluate(FAULTS) == []
    page.context.unroute("**/*")
    expect(page.locator(".waiting")).to_be_hidden()
    expect(refusal).to_be_attached()


def test_a_megacrit_takes_every_screen_but_nobodys_typing(new_page, demo):
    tim = visit(new_page, demo["characters"][0]["edit"], width=390, height=844)
    tablet = visit(new_page, demo["characters"][0]["edit"])
    other = fenn(new_page, demo, width=390, height=844)
    for page in (tim, tablet):
        page.evaluate(COUNT_MOMENTS)
    enter(other, "damage", 1)
    tim.locator(".turn button.figure").first.click()
    for die in ("attack", "attack.damage.mega"):
        tim.locator(f"#prompt[open] input[name='die.{die}']:visible").fill("20")
        tim.keyboard.press("Enter")

    moment = other.locator(".moment")
    expect(moment).to_contain_text("MegaCrit!")
    assert max(moment.evaluate(FONT_SIZES))[1] == "13"
    assert moment.bounding_box() == {"x": 0, "y": 0, "width": 390, "height": 844}
    other.keyboard.type("2")
    other.mouse.click(195, 400)
    other.keyboard.type("3")
    expect(other.locator("#damage[open] [name=amount]")).to_have_value("123")
    expect(moment).to_have_count(0)

    expect(tim.locator(".toast .total")).to_have_text(["24", "13"])
    # Tim's second screen has it too, though his own tap is no news there.
    wait_until(tablet, lambda: tablet.evaluate("moments") == 1)
    expect(tablet.locator("#ticker p")).to_have_count(0)
    assert tim.evaluate("moments") == 1
    tim.evaluate("document.querySelector('.moment')?.click()")
    assert tim.locator(".toast").bounding_box()["height"] < 56
    assert tim.evaluate(FAULTS) == []
    tim.locator(".toast .said").click()
    assert tim.locator(".toast").bounding_box()["height"] > 56

    # Against Tim, the damage is still to come, and its button stands out of the banner.
    tim.locator(".toast .said").click()
    tim.locator(".opposed .roll").first.click()
    for die in ("defense", "mega"):
        tim.locator(f"#prompt[open] input[name='die.{die}']:visible").fill("1")
        tim.keyboard.press("Enter")
    banner = tim.locator(".banner.critical")
    wash = banner.evaluate("each => getComputedStyle(each).backgroundColor")
    expect(banner.get_by_role("button")).not_to_have_css("background-color", wash)


def test_a_refusal_stays_out_of_other_dialogs_and_once_read_off_other_pages(new_page, demo):
    page = new_page(service_workers="block")
    page.clock.install()
    page.goto(demo["characters"][0]["edit"])
    for amount in ("x", "y"):
        cut_off_taps(page)
        damage(page, amount)
        shows(page, "sync-state", "offline, 1 waiting")
        page.context.unroute("**/*")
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


def test_a_refusal_seen_at_once_passes_and_no_success_follows_to_another_page(new_page, demo):
    page = fenn(new_page, demo, service_workers="block")
    sheet, refusal = page.url, page.locator(".toast.refused")
    enter(page, "damage", "x")
    for choice in ("Half", "Critical hit"):
        page.locator("#damage").get_by_label(choice).check()
    page.keyboard.press("Escape")
    page.locator("[data-open=damage]").click()
    expect(page.locator("#damage :is([value=half], [name=critical]):checked")).to_have_count(0)
    expect(page.locator("#damage [name=amount]")).to_have_value("x")
    page.keyboard.press("Enter")
    expect(refusal).to_be_visible()
    shows(page, "sync-state", "refused")
    page.get_by_role("button", name="Saves, Skills").click()
    expect(page.locator("#dialog")).to_be_visible()
    expect(refusal).to_have_count(0)
    tap(page, f"{sheet}damage/", amount="x")
    expect(refusal).to_be_visible()
    page.keyboard.press("Escape")
    expect(refusal).to_have_count(0)
    shows(page, "sync-state", "saved")

    cut_off_taps(page)
    damage(page, 1)
    page.goto(f"{sheet}history/")
    shows(page, "sync-state", "offline, 1 waiting")
    page.context.unroute("**/*")
    shows(page, "sync-state", "saved")
    assert page.locator(".toast").count() == 0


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

    # It goes sooner for newer news.
    other = fenn(new_page, demo)
    page.get_by_test_id("pass-10-minutes").click()
    expect(message).to_be_visible()
    damage(other, 1)
    expect(page.locator("#ticker p")).to_contain_text("Fenn")
    page.clock.fast_forward(4000)
    assert message.count() == 0
    assert page.locator("#ticker p").bounding_box()["width"] > 100
