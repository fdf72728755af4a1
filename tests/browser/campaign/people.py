"""The people at the table, each with a browser, and the taps that their tasks take."""

import re
from contextlib import contextmanager
from urllib.parse import quote

from playwright.sync_api import expect

PHONE = {"width": 390, "height": 844, "has_touch": True, "is_mobile": True}
# The most taps that a task may take, typing aside, from the tab where it lives.
BUDGETS = {
    "join": 2,
    "see my numbers": 0,
    "take damage": 2,
    "heal": 2,
    "shrink ammunition": 1,
    "eat": 1,
    "drink": 1,
    "count a round": 1,
    "undo": 1,
    "add an item": 2,
    "give": 3,
    "stow": 3,
    "split": 3,
    "buy": 3,
    "lift a body": 3,
    "spend a hit die": 2,
    "pass a day": 2,
    "full rest": 2,
    "back in on a new phone": 0,
}


def shows(scope, **values):
    for testid, value in values.items():
        expect(scope.get_by_test_id(testid.replace("_", "-")).first).to_have_text(str(value))


class Person:
    budgets = BUDGETS

    def __init__(self, page, measured):
        self.page = page
        self.measured = measured
        self.taps = 0
        self.last_tapped = ""
        self.dialog = page.locator("#dialog[open]")
        self.prompt = page.locator("#prompt[open]")
        self.things = page.locator("#tab-inventory .things")
        self.supplies = page.get_by_role("region", name="Supply storage")

    @contextmanager
    def task(self, name):
        before = self.taps
        yield
        taps = self.taps - before
        assert taps <= self.budgets[name], f"To {name} took {taps} taps."
        self.measured.add(name)

    def tap(self, target):
        self.taps += 1
        if str(target) == self.last_tapped:
            # Any sooner, it would be the second half of a double tap.
            self.page.wait_for_timeout(400)
        self.last_tapped = str(target)
        if self.page.viewport_size["width"] == PHONE["width"]:
            target.tap()
        else:
            target.click()

    def press(self, name, within=None, *, exact=False):
        """In the open dialog if there is one, as the page behind it takes no taps."""
        scope = within or self.page.locator("dialog[open], body:not(:has(dialog[open]))")
        self.tap(scope.get_by_role("button", name=name, exact=exact).first)

    def choose(self, *names):
        """One button after another, each in the dialog that the last one fetched."""
        for name in names:
            self.press(name, self.dialog)

    def follow(self, name):
        self.tap(self.page.get_by_role("link", name=name).first)
        self.page.wait_for_load_state()

    def arrives(self, heading):
        """At another page, with its scripts running."""
        expect(self.page.get_by_role("heading", level=1)).to_have_text(heading)
        self.page.wait_for_load_state()

    def tab(self, name):
        tab = self.page.locator(f".tabs [data-tab={name}]")
        # A phone widens its page for anything that sticks out, and the header then slides away.
        assert tab.evaluate("() => innerWidth") == PHONE["width"]
        self.tap(tab)

    def close(self):
        self.saved()
        self.tap(self.dialog.locator("[data-close]"))

    def fill(self, within, **values):
        for name, value in values.items():
            within.locator(f"[name={name}]").fill(str(value))

    def roll(self, *faces, within=None):
        """Types in what real dice show."""
        scope = within or self.prompt
        fields = scope.locator("input[inputmode]")
        expect(fields).to_have_count(len(faces))
        for place, face in enumerate(faces):
            fields.nth(place).fill(str(face))
        self.press("I rolled this", scope)
        self.saved()

    def saved(self):
        shows(self.page, sync_state="saved")

    def told(self, text):
        expect(self.page.locator("#toasts")).to_contain_text(text)

    def foresees(self, text):
        expect(self.dialog.locator("output")).to_contain_text(text)

    def sees(self, **values):
        shows(self.page, **values)

    def search(self, text, make_up="Make up an item"):
        """Waits for this search's own results: their last button carries its words."""
        self.dialog.get_by_role("searchbox").fill(text)
        words = re.escape(quote(text.lstrip("0123456789 ")))
        last = self.dialog.get_by_role("button", name=make_up)
        expect(last).to_have_attribute("hx-get", re.compile(f"={words}$"))

    def add(self, text, item):
        self.search(text)
        self.choose(item)

    def create(self, **fields):
        self.fill(self.page, **fields)
        self.press("Create character")
        self.arrives(fields["name"])

    def open_item(self, name):
        self.press(name, self.things)

    def open_holder(self, name):
        self.press(name, self.page.locator("#tab-party .rows"))

    def take_damage(self, amount):
        with self.task("take damage"):
            self.press("Damage", exact=True)
            self.page.keyboard.type(str(amount))
            self.press("Take damage")


class Table:
    """The GM, and each player under the name of their first character."""

    def __init__(self, new_page):
        self.new_page = new_page
        self.measured = set()
        self.gm = Person(new_page(reduced_motion="reduce"), self.measured)
        self.pip, self.korga, self.runa, self.ilvy = (self.new_phone() for _ in range(4))
        self.invite = None

    def new_phone(self):
        return Person(self.new_page(**PHONE, reduced_motion="reduce"), self.measured)

    @property
    def players(self):
        return self.pip, self.korga, self.runa, self.ilvy

    def row(self, name):
        """Of the GM's party table."""
        link = self.gm.page.get_by_role("link", name=name)
        return self.gm.page.get_by_test_id("party-row").filter(has=link)
