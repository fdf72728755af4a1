"""What real phones do otherwise. Chromium plays their part; tests/webkit has the real engine."""

import json
import os
from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from tests.browser.live_table import copies, fenn, gm_at, visit, wait_for_copy, wait_until

PHONE = {"width": 390, "height": 844}
FIREFOX = "Mozilla/5.0 (Android 14; Mobile; rv:140.0) Gecko/140.0 Firefox/140.0"
KEYPAD = """(height) => {
  Object.defineProperty(visualViewport, "height", { value: height });
  visualViewport.dispatchEvent(new Event("resize"));
}"""
# The first try comes too long after the tap.
INSTALLED = """
navigator.standalone = true;
navigator.share = async ({ files: [file] }) => {
  if (!window.tried) throw (window.tried = new DOMException("", "NotAllowedError"));
  window.shared = [file.name, await file.text()];
};"""


def lower_edge(element):
    box = element.bounding_box()
    return box["y"] + box["height"]


def test_a_dialog_outlasts_a_swipe_and_keeps_clear_of_the_keypad_and_the_edges(new_page, demo):
    page = fenn(new_page, demo, **PHONE, reduced_motion="reduce")
    insets = {"insets": {"top": 50, "bottom": 34}}
    page.context.new_cdp_session(page).send("Emulation.setSafeAreaInsetsOverride", insets)
    prompt = page.locator("#prompt")
    page.locator(".opposed .roll").first.click()
    assert 700 < lower_edge(prompt.locator("form")) <= 844 - 34

    # A swipe is a press that no click follows.
    prompt.dispatch_event("pointerdown", {"clientX": 100, "clientY": 60})
    prompt.locator(".faces input").first.click()
    expect(prompt).to_be_visible()

    page.evaluate(KEYPAD, 340)
    assert prompt.bounding_box()["y"] >= 50
    assert 50 < lower_edge(prompt.locator(":focus")) < lower_edge(prompt) <= 340
    page.mouse.click(100, 20)
    expect(prompt).to_be_hidden()


def test_an_installed_iphone_app_shares_a_download(new_page, demo):
    page = new_page(**PHONE)
    page.add_init_script(INSTALLED)
    with page.expect_request_finished(lambda request: "downloads.js" in request.url):
        page.goto(demo["characters"][4]["edit"])
    page.locator("[data-tab=sheet]").click()
    page.get_by_role("link", name="Export as JSON").click()
    page.get_by_role("button", name="Save or share").click()
    wait_until(page, lambda: page.evaluate("window.shared"))
    name, text = page.evaluate("window.shared")
    assert name.startswith("Fenn") and name.endswith(".json")
    assert "Fenn" in json.dumps(json.loads(text))


def test_firefox_on_android_suggests_a_species_and_a_huge_photo_is_shrunk(new_page, demo):
    page = fenn(new_page, demo, **PHONE, user_agent=FIREFOX)
    page.locator("[data-tab=sheet]").click()
    page.get_by_text("Basics and classes").first.click()
    page.locator("[name=species]").fill("tief")
    page.locator(".suggestions").get_by_text("Tiefling").click()
    expect(page.locator(".toast")).to_contain_text("Tiefling")
    page.locator("#dialog [data-close]").click()

    # Noise, which does not compress; held upright, which only its EXIF says.
    photo, exif = BytesIO(), Image.Exif()
    exif[0x0112] = 6
    noise = Image.frombytes("RGB", (2400, 1200), os.urandom(2400 * 1200 * 3))
    noise.save(photo, "JPEG", quality=100, subsampling=0, exif=exif)
    assert photo.tell() > 5 * 2**20
    page.get_by_role("button", name="Change the portrait").click()
    file = {"name": "me.jpg", "mimeType": "image/jpeg", "buffer": photo.getvalue()}
    page.locator("[name=picture]").set_input_files(file)
    expect(page.locator(".portrait img")).to_have_js_property("naturalHeight", 512)
    expect(page.locator(".portrait img")).to_have_js_property("naturalWidth", 256)


def test_a_deleted_characters_copy_goes_from_every_phone(new_page, demo):
    watching, elsewhere = fenn(new_page, demo), visit(new_page, demo["gm"])
    sheet, party = watching.url, elsewhere.url
    elsewhere.goto(sheet)
    gm = gm_at(new_page, demo, watching)
    for page in (watching, elsewhere, gm):
        wait_for_copy(page)
    elsewhere.goto(party)
    wait_for_copy(elsewhere)
    assert sheet in copies(elsewhere)

    gm.get_by_role("button", name="Delete character").click()
    gm.wait_for_url(party)
    expect(watching.get_by_role("heading", name="Nothing here")).to_be_visible()
    for page in (watching, gm, elsewhere):
        wait_until(page, lambda page=page: sheet not in copies(page))
    assert copies(elsewhere) == [party]


def test_preferences_outlast_the_browsers_storage(new_page, demo):
    page = fenn(new_page, demo, **PHONE)
    page.get_by_role("button", name="Menu").click()
    for choice in ("Dark", "Always roll for me"):
        with page.expect_response("**/preferences/"):
            page.get_by_label(choice, exact=True).check()
    page.evaluate("localStorage.clear()")
    page.reload()
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    page.get_by_role("button", name="Initiative").click()
    expect(page.locator(".toast")).to_contain_text("rolled by the app")
