import os
import platform
from contextlib import contextmanager

from django.db import connection

from tests.bench import pages, streams
from tests.bench.campaigns import crowd, sample
from tests.servers import Server

TURNS = 50
FIRST_VISITS = 11
ROWS = {
    "edit": "Inventory edit",
    "search": "Search",
    "refresh": "Others' refresh",
    "sheet": "Sheet",
    "party": "Party page",
    "history": "History",
    "quiet": "Quiet sheet",
    "undo": "Nothing to undo",
}


def use_database_of(server):
    connection.close()
    connection.settings_dict["NAME"] = str(server.data / "haversack.sqlite3")


@contextmanager
def server_of_its_own():
    with Server() as server:
        use_database_of(server)
        yield server


def run():
    print(f"Python {platform.python_version()}, {os.cpu_count()} cores, SQLite, one worker")
    with server_of_its_own() as crowded_server:
        busy = pages.Session(crowded_server, sample())
        busy.edit()
        crowd(busy.sample, entries=100_000, campaigns=1000)
        with server_of_its_own() as server:
            usual = sample()
            sessions = [pages.Session(server, each) for each in (usual, sample(items=300))]
            busy.hang_up()  # The server may have closed its idle connections by now.
            medians = pages.take_turns([*sessions, busy], TURNS)
            _print_times(*medians)
            for name, time in pages.first_visits(server, FIRST_VISITS).items():
                floors = time / medians[0]["floor"]
                print(f"{ROWS[name]}, nothing remembered: {time:.1f} ms, {floors:.1f} floors")
            print(f"The commit alone: {pages.commit(usual.id, TURNS):.2f} ms")
            for encoding in ("gzip", "br"):
                size, files = pages.first_load(server, usual, encoding)
                print(f"First load of a sheet, {encoding}: {size / 1000:.1f} KB in {files} files")
            print(f"The worker with the large inventories: {streams.megabytes_of(server)} MB")
            _print_large_parties(server)
        use_database_of(crowded_server)
        middle, p95, memory = streams.measure(crowded_server, streams=1000, campaigns=150)
        print(f"1,000 streams: median {middle:.0f} ms, p95 {p95:.0f} ms, {memory} MB")


def _print_times(usual, tenfold, crowded):
    print(f"Floor (/healthz): {usual['floor']:.2f} ms. Medians of {TURNS} turns:")
    print(f"{'':16}{'ms':>7}{'floors':>8}{'10 x items':>12}{'long history':>14}")
    for name, title in ROWS.items():
        time = usual[name]
        print(
            f"{title:16}{time:7.1f}{time / usual['floor']:8.1f}"
            f"{tenfold[name] / time:11.1f}x{crowded[name] / time:13.2f}x"
        )


def _print_large_parties(server):
    huge = sample(60, 300, listed=5000, furnished=False)
    time, size = pages.party_page(server, huge)
    samples = (sample(), sample(others=660), sample(1, 300, furnished=False), huge)
    steps = [("edit", "search")] * 2 + [("edit",)] * 2
    sessions = [pages.Session(server, *each) for each in zip(samples, steps, strict=True)]
    for session in sessions:
        session.hang_up()
    usual, laden, alone, among_60 = pages.take_turns(sessions, TURNS)
    for name in ("edit", "search"):
        ratio = laden[name] / usual[name]
        print(f"{ROWS[name]} while others hold 3,300 items: {laden[name]:.1f} ms, {ratio:.2f}x")
    print("60 characters of 300 items and a list of 5,000:")
    ratio = among_60["edit"] / alone["edit"]
    print(f"  an edit: {among_60['edit']:.1f} ms, {ratio:.2f}x an edit of 300 items alone")
    print(f"  the party page: {size / 1000:.0f} KB, {time:.0f} ms")
