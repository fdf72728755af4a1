"""How long pages and an edit take, each in turn with the floor."""

import re
import time
from collections import defaultdict
from statistics import median

from django.db import transaction
from django.db.models import F
from django.urls import reverse

from campaigns import journal
from campaigns.models import Campaign
from rules.catalogue import make
from sheets.core.loader import load_party
from sheets.core.saving import add_holder, save_things
from sheets.models import HolderKind
from tests.bench.browser import Browser
from tests.bench.campaigns import sample as new_campaign

WARM_UP = 20


class Session:
    """A player and the GM in one campaign. Every page is fetched right after a change."""

    def __init__(self, server, sample, only=()):
        self.sample, self.quantity, self.only = sample, 1, only
        self.player, self.gm = Browser(server, sample.player), Browser(server, sample.gm)
        self.sheet = sample.path("sheet", sample.holder)
        self.player.get(self.sheet)
        self.bystander = Browser(server, sample.bystander)
        self.quiet_sheet = sample.path("sheet", sample.bystanders_holder)
        self.bystander.get(self.quiet_sheet)
        self.times = defaultdict(list)

    def edit(self):
        # Never the same twice, so that no remembered panel can answer.
        data = {"was.quantity": self.quantity, "quantity": self.quantity % 2 + 1}
        self.quantity = data["quantity"]
        self.note, was = f"{time.perf_counter_ns()}", getattr(self, "note", "")
        path = self.sample.path("edit-item", self.sample.holder, self.sample.item)
        return self.player.tap(path, {**data, "was.notes": was, "notes": self.note}, self.sheet)

    def undo(self):
        """The longest search: a player with nothing to take back."""
        return self.bystander.tap(self.sample.path("undo"), {}, self.quiet_sheet, refused=True)

    def hang_up(self):
        for browser in (self.player, self.gm, self.bystander):
            browser.connection.close()

    def turn(self):
        search = self.sample.path("search-items", self.sample.holder) + "?q=rope"
        steps = {
            "edit": self.edit,
            "search": lambda: self.player.get(search),
            "refresh": lambda: self.bystander.refresh(self.quiet_sheet),
            "sheet": lambda: self.player.get(self.sheet),
            "party": lambda: self.gm.get(self.sample.path("party")),
            "history": lambda: self.gm.get(self.sample.path("history")),
            "quiet": lambda: self.bystander.get(self.quiet_sheet),
            "undo": self.undo,
        }
        for name in self.only or steps:
            self.times["floor"].append(self.player.get("/healthz"))
            self.times[name].append(steps[name]())

    def medians(self):
        return {name: median(times[WARM_UP:]) for name, times in self.times.items()}


def take_turns(sessions, turns):
    for session in sessions:
        session.hang_up()  # The server may have closed its idle connections by now.
    for _turn in range(WARM_UP + turns):
        for session in sessions:
            session.turn()
    return [session.medians() for session in sessions]


def first_visits(server, turns):
    """Each page of a campaign that the server has never read, so nothing of it is remembered."""
    times = defaultdict(list)
    for _turn in range(turns):
        one, other = new_campaign(), new_campaign()
        visits = {
            "sheet": (one.player, one.path("sheet", one.holder)),
            "party": (other.gm, other.path("party")),
        }
        for name, (link, path) in visits.items():
            times[name].append(Browser(server, link).get(path))
    return {name: median(each) for name, each in times.items()}


def whole_page(server, sample, name):
    """Milliseconds and bytes, unpacked."""
    browser = Browser(server, sample.gm)
    return browser.get(sample.path(name)), len(browser.text.encode())


def year(server, turns):
    """365 days in one step, each time for a new party with a wagon that feeds it to the end."""

    def load_a_wagon(scene):
        wagon = add_holder(scene, HolderKind.VEHICLE, name="Wagon")
        load = (make("rations", quantity=6 * 365), make("waterskin", quantity=6 * 73))
        save_things(scene, load_party(scene.campaign), {wagon.id: load})

    times = []
    for _turn in range(turns):
        sample = new_campaign()
        journal.write(sample.id, "bench", load_a_wagon)
        gm, party = Browser(server, sample.gm), sample.path("party")
        gm.get(party)
        times.append(gm.tap(sample.path("pass-day"), {"days": 365, "dice": "app"}, party))
    return median(times)


def commit(campaign_id, turns):
    """One durable transaction that changes one row."""
    times = []
    for _turn in range(turns):
        with transaction.atomic():
            Campaign.objects.filter(pk=campaign_id).update(revision=F("revision") + 1)
            start = time.perf_counter()
        times.append((time.perf_counter() - start) * 1000)
    return median(times)


def first_load(server, sample, encoding):
    """The bytes of a sheet and of every file that it or its worker names, and their number."""
    browser = Browser(server, sample.player)
    total = len(browser.request("GET", sample.path("sheet", sample.holder))[1])
    files = set(re.findall(r'(?:href|src)="(/static/[^"#]+|/[\w.-]+\.webmanifest)', browser.text))
    files |= {reverse("service-worker"), reverse("offline")}
    for path in files:
        total += len(browser.request("GET", path, **{"Accept-Encoding": encoding})[1])
    return total, len(files) + 1
