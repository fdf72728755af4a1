"""Takes the README's pictures of the demo: `make screenshots`."""

from io import BytesIO

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.browser.conftest import ADVICE, FLAGS, find_chromium
from tests.servers import ROOT, Server

IMAGES = ROOT / "docs" / "images"
PHONE = {"width": 390, "height": 800}
LAPTOP = {"width": 1366, "height": 768}
GUTTER = 24


def picture(browser, url, viewport, locale="en", color_scheme="light", tab=None, link=None):
    page = browser.new_page(viewport=viewport, locale=locale, color_scheme=color_scheme)
    page.goto(url)
    if link:
        page.get_by_test_id(link).click()
        page.wait_for_load_state()
    if tab:
        page.locator(f"[data-tab={tab}]").click()
        page.mouse.move(0, 0)
    # The icons come in a file of their own, after the page has loaded.
    page.wait_for_function("() => document.querySelector('.top-end use').getBBox().width > 0")
    image = Image.open(BytesIO(page.screenshot()))
    page.close()
    return image


def save(name, *pictures):
    """Side by side, in few colours to keep the file small."""
    width, height = pictures[0].size
    step = width + GUTTER
    joined = Image.new("RGB", (step * len(pictures) - GUTTER, height), "white")
    for place, each in enumerate(pictures):
        joined.paste(each, (place * step, 0))
    joined.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=1).save(IMAGES / name, optimize=True)
    print(IMAGES / name)


def main():
    IMAGES.mkdir(exist_ok=True)
    with Server() as server, sync_playwright() as playwright:
        if not (chromium := find_chromium(playwright)):
            raise SystemExit(ADVICE)
        browser = playwright.chromium.launch(executable_path=chromium, args=FLAGS)
        demo = server.demo()
        sheets = {each["name"]: server.url + each["edit"] for each in demo["characters"]}
        save(
            "phone.png",
            picture(browser, sheets["Ysolde"], PHONE),
            picture(browser, sheets["Orrak"], PHONE, tab="inventory"),
            picture(browser, sheets["Wenna"], PHONE, "de", "dark"),
        )
        save("sheet.png", picture(browser, sheets["Tim"], LAPTOP))
        save("party.png", picture(browser, server.url + demo["gm"], LAPTOP))
        inventories = picture(browser, server.url + demo["gm"], LAPTOP, link="to-inventories")
        save("inventories.png", inventories)


if __name__ == "__main__":
    main()
