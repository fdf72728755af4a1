"""How long pages and an edit take, each in turn with the floor."""

import re
import time
from collections import defaultdict
from statistics import median

from django.db import transaction
from django.db.models import F

from campaigns.models import Campaign
from tests.bench.browser import Browser

WARM_UP = 20


class Session:
    """A player and the GM in one campaign. Every page is fetched right after a change."""

    def __init__(self, server, sample):
        self.sample, self.quantity = sample, 1
        self.player, self.gm = Browser(server, sample.player), Browser(server, sample.gm)
        self.sheet = sample.path("sheet", sample.holder)
        self.player.get(self.sheet)
        self.times = defaultdict(list)

    def edit(self):
        # Never the same twice, so that no remembered panel can answer.
        data = {"was.quantity": self.quantity, "quantity": self.quantity % 2 + 1}
        self.quantity = data["quantity"]
        self.note, was = f"{time.perf_counter_ns()}", getattr(self, "note", "")
        path = self.sample.path("edit-item", self.sample.holder, self.sample.item)
        return self.player.tap(path, {**data, "was.notes": was, "notes": self.note}, self.sheet)

    def turn(self):
        steps = {
            "edit": self.edit,
            "sheet": lambda: self.player.get(self.sheet),
            "party": lambda: self.gm.get(self.sample.path("party")),
            "history": lambda: self.gm.get(self.sample.path("history")),
        }
        for name, step in steps.items():
            self.times["floor"].append(self.player.get("/healthz"))
            self.times[name].append(step())

    def medians(self):
        return {name: median(times[WARM_UP:]) for name, times in self.times.items()}


def take_turns(sessions, turns):
    for _turn in range(WARM_UP + turns):
        for session in sessions:
            session.turn()
    return [session.medians() for session in sessions]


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
    """The bytes of a sheet and of every static file that it names, and their number."""
    browser = Browser(server, sample.player)
    total = len(browser.request("GET", sample.path("sheet", sample.holder))[1])
    files = set(re.findall(r'(?:href|src)="(/static/[^"#]+|/[\w.-]+\.webmanifest)', browser.text))
    for path in files:
        total += len(browser.request("GET", path, **{"Accept-Encoding": encoding})[1])
    return total, len(files) + 1
