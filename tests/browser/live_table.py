"""Steps that the tests of the live table share."""

from playwright.sync_api import expect

# No armor, so damage arrives whole: 27 HP.
FENN = 4


def visit(new_page, path, **options):
    page = new_page(**options)
    page.goto(path)
    return page


def fenn(new_page, demo, link="edit", **options):
    return visit(new_page, demo["characters"][FENN][link], **options)


def gm_at(new_page, demo, sheet):
    """The GM, on the same page as `sheet`."""
    gm = visit(new_page, demo["gm"])
    gm.goto(sheet.url)
    return gm


def shows(scope, testid, text):
    expect(scope.get_by_test_id(testid)).to_have_text(text)


def enter(page, dialog, amount):
    page.locator(f"[data-open={dialog}]").first.click()
    page.locator(f"#{dialog} [name=amount]").fill(str(amount))


def damage(page, amount):
    enter(page, "damage", amount)
    page.keyboard.press("Enter")


def heal(page, amount):
    enter(page, "heal", amount)
    page.keyboard.press("Enter")


def is_tap(request):
    return "haversack-key" in request.headers


def cut_off_taps(page):
    page.context.route("**/*", lambda r: r.abort() if is_tap(r.request) else r.continue_())


def wait_until(page, condition):
    for _ in range(300):
        if condition():
            return
        page.wait_for_timeout(50)
    raise AssertionError("It never happened.")


def copies(page):
    """The paths of the pages that this browser keeps for offline use, or whose cards it keeps."""
    return page.evaluate(
        """async () => {
          const names = (await caches.keys()).filter((name) => name.startsWith("copy:"));
          const kept = await Promise.all(names.map(async (n) => (await caches.open(n)).keys()));
          return [...new Set(kept.flat().map((request) => request.url.replace("?cards", "")))];
        }"""
    )


def wait_for_copy(page, holding=""):
    check = """async (text) => Boolean(navigator.serviceWorker.controller)
      && (await (await caches.match(location.pathname))?.text())?.includes(text)"""
    wait_until(page, lambda: page.evaluate(check, holding))
