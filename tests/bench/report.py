import os
import platform
from contextlib import contextmanager

from django.db import connection

from tests.bench import pages, searching, streams
from tests.bench.campaigns import crowd, sample
from tests.servers import Server

TURNS = 50
FIRST_VISITS = 11
# With the target in floors, where there is one.
STEPS = {
    "edit": ("An inventory edit with its reply", "6"),
    "refresh": ("Another player's refresh after it", ""),
    "search": ("A search for an item to add", ""),
    "sheet": ("The sheet", "5"),
    "party": ("The party page", "5"),
    "history": ("The history page", "6"),
    "quiet": ("A sheet with no recent entries", ""),
    "undo": ("An undo with nothing to take back", ""),
}


def use_database_of(server):
    connection.close()
    connection.settings_dict["NAME"] = str(server.data / "haversack.sqlite3")


@contextmanager
def server_of_its_own():
    with Server() as server:
        use_database_of(server)
        yield server


def row(measure, target, reached):
    print(f"| {measure} | {target} | {reached} |", flush=True)


def in_floors(measure, target, time, floor):
    row(measure, target and f"{target} floors", f"{time / floor:.1f} floors, {time:.1f} ms")


def run():
    """Prints the table of docs/performance.md."""
    print(f"Python {platform.python_version()}, {os.cpu_count()} cores, SQLite, one worker\n")
    print("| Measure | Target | Reached |\n|---|---|---|")
    with server_of_its_own() as crowded_server:
        busy = pages.Session(crowded_server, sample())
        busy.edit()
        crowd(busy.sample, entries=100_000, campaigns=1000)
        with server_of_its_own() as server:
            _usual_party(server, busy)
            _large_parties(server)
        use_database_of(crowded_server)
        _middle, p95, memory = streams.measure(crowded_server, streams=1000, campaigns=150)
        row("A change reaching 1,000 streams over 150 campaigns, p95", "250 ms", f"{p95:.0f} ms")
        row("That worker's memory", "120 MB", f"{memory} MB")
        search(crowded_server)


def search(server):
    first, whole, times = searching.measure(server, entries=100_000)
    measure = "A search through 100,000 entries"
    kinds = {"nobody": "no match", "guest7x": "one old match", "guest": "a page of matches"}
    for words, kind in kinds.items():
        row(f"{measure}, once they have been read: {kind}", "100 ms", f"{times[words]:.0f} ms")
    row("The very first search: its first answer; its last", "", f"{first:.0f} ms; {whole:.0f} ms")


def _usual_party(server, busy):
    campaign = sample()
    sessions = [pages.Session(server, each) for each in (campaign, sample(items=300))]
    usual, tenfold, crowded = pages.take_turns([*sessions, busy], TURNS)
    floor = usual["floor"]
    row("The floor", "", f"{floor:.2f} ms")
    for name, (measure, target) in STEPS.items():
        in_floors(measure, target, usual[name], floor)
    first = pages.first_visits(server, FIRST_VISITS)
    in_floors("The sheet with nothing remembered", "15", first["sheet"], floor)
    in_floors("The party page with nothing remembered", "10", first["party"], floor)
    row("A year in one step, with food and water", "1,000 ms", f"{pages.year(server, 5):.0f} ms")
    row("The commit alone", "", f"{pages.commit(campaign.id, TURNS):.2f} ms")
    for measure, target, times in (
        ("Ten times the items", "at most linear", tenfold),
        ("100,000 entries and 1,000 campaigns", "1.2 times", crowded),
    ):
        ratios = [times[name] / usual[name] for name in STEPS]
        row(measure, target, f"{min(ratios):.2f} to {max(ratios):.2f} times")
    size, files = pages.first_load(server, campaign, "gzip")
    row("First load of a sheet, gzip", "80 KB", f"{size / 1000:.1f} KB in {files} files")


def _large_parties(server):
    huge = sample(60, 300, listed=5000, furnished=False)
    whole = {name: pages.whole_page(server, huge, name) for name in ("party", "inventories")}
    samples = (sample(), sample(others=660), sample(1, 300, furnished=False), huge)
    steps = [("edit", "search")] * 2 + [("edit",)] * 2
    sessions = [pages.Session(server, *each) for each in zip(samples, steps, strict=True)]
    usual, laden, alone, among_60 = pages.take_turns(sessions, TURNS)
    for name, measure in (("edit", "An edit"), ("search", "A search")):
        reached = f"{laden[name] / usual[name]:.2f} times, {laden[name]:.1f} ms"
        row(f"{measure} while others hold 3,300 items", "1.3 times the usual", reached)
    row(
        "60 characters of 300 items and a list of 5,000: an edit",
        "2 times an edit of 300 items alone",
        f"{among_60['edit'] / alone['edit']:.2f} times, {among_60['edit']:.1f} ms",
    )
    for name, (time, size) in whole.items():
        row(f"Their {name} page, unpacked", "500 KB", f"{size / 1000:.0f} KB, {time:.0f} ms")
    row("The worker's memory after all of these", "", f"{streams.megabytes_of(server)} MB")
