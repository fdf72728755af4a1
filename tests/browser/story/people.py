"""A German table: the GM's laptop and six phones."""

import json
import re

from playwright.sync_api import expect

from tests.browser.campaign.people import PHONE, Person, shows

FOUND = "from tests.browser.story.party import found; found()"
# Those that the campaign and `test_arriving.py` do not count. A sum of dice is typing.
BUDGETS = {
    "see my effects and concentration": 0,
    "rage": 1,
    "pass ten minutes": 1,
    "add Sneak Attack": 1,
    "add Hunter's Mark": 1,
    "add a smite": 2,
    "roll with real dice": 2,
    "roll with the app's dice": 2,
    "roll a save near an aura": 2,
    "read a spell": 2,
    "light a torch": 2,
    "pass days": 2,
    "spread the load": 3,
    "wear and attune a new cloak": 4,
    "bless three": 6,
}


class Player(Person):
    budgets = BUDGETS

    def __init__(self, page, measured, paths):
        super().__init__(page, measured)
        self.link, self.home = paths
        self.call = page.get_by_test_id("call")
        self.options = page.get_by_test_id("turn-option")
        self.effects = page.get_by_test_id("effect")

    def go_home(self):
        self.page.goto(self.home)

    def pocket(self):
        """Every open page follows every change, which takes its time."""
        self.page.goto("about:blank")

    def saved(self):
        shows(self.page, sync_state="gespeichert")

    def roll(self, *faces, within=None, asked=None):
        """Types in what real dice show."""
        scope = within or self.prompt
        if asked:
            expect(scope).to_contain_text(asked)
        fields = scope.locator("input[inputmode]")
        expect(fields).to_have_count(len(faces))
        for place, face in enumerate(faces):
            fields.nth(place).fill(str(face))
        self.page.keyboard.press("Enter")

    def use(self, name):
        self.press(name, self.options.filter(has_text=name))

    def attack(self, weapon, target, *faces, reach=None):
        self.press("Angriffswurf", self.options.filter(has_text=weapon))
        if reach:
            self.dialog.get_by_label("Reichweite").fill(str(reach))
        self.choose(target)
        self.roll(*faces)

    def answer(self, *faces, take=None):
        self.roll(*faces, within=self.call)
        if take:
            self.press(f"{take} Schaden nehmen", self.call)

    def add_chip(self, chip, formula, within=None):
        self.press(chip, within or self.prompt)
        expect(self.prompt.locator(".formula")).to_have_text(formula)

    def find(self, words):
        self.press(re.compile("^Hinzufügen"))
        self.dialog.get_by_role("searchbox").fill(words)


class Table:
    def __init__(self, new_page, server):
        self.new_page, self.server, self.measured = new_page, server, set()
        self.paths = json.loads(server.manage("shell", "-v", "0", "-c", FOUND).stdout)
        self.seats = {}
        self.gm = self.seat("GM")

    def seat(self, name):
        """Whoever is not needed yet has not opened their link."""
        if name not in self.seats:
            # Offline copies would be made anew on every phone after every step.
            options = {"locale": "de", "reduced_motion": "reduce", "service_workers": "block"}
            page = self.new_page(**options, **({} if name == "GM" else PHONE))
            self.seats[name] = Player(page, self.measured, self.paths[name])
            page.goto(self.seats[name].link)
        return self.seats[name]

    def seated(self, *names):
        return [self.seat(name) for name in names]

    def column(self, person, name):
        """Of the inventories."""
        columns = person.page.get_by_test_id("holder-column")
        return columns.filter(has=person.page.locator("h2", has_text=name))
