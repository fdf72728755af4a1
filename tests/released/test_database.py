"""`database-1.zip` is a data folder of the first release, with what its server answered then."""

import json
import re
import secrets
import zipfile
from pathlib import Path

import httpx
import pytest

from tests.servers import Server

FIGURES = ("hp", "speed", "exhaustion", "slots-used", "slots-limit")


class Visitor:
    def __init__(self, server, campaign, cookie=""):
        self.base = f"/c/{campaign}/"
        self.http = httpx.Client(base_url=server.url, trust_env=False, follow_redirects=True)
        self.http.headers["Accept-Language"] = "en"
        if cookie:
            self.http.cookies.set("haversack", cookie, domain="127.0.0.1")

    def read(self, path, **query):
        return self.http.get(self.base + path, params=query).raise_for_status().text

    def tap(self, path, key=None, **data):
        headers = {
            "HX-Request": "true",
            "Haversack-Key": key or secrets.token_hex(8),
            "X-CSRFToken": self.http.cookies["csrftoken"],
        }
        reply = self.http.post(self.base + path, data=data, headers=headers)
        assert reply.headers["Haversack-Outcome"] == "saved", (data, reply.text)

    def figures(self, holders):
        pages = {holder: self.read(f"sheet/{holder}/") for holder in holders}
        return {
            holder: [re.search(rf'data-testid="{name}"[^>]*>([^<]*)', page)[1] for name in FIGURES]
            for holder, page in pages.items()
        }

    def revisions(self, **query):
        return [int(n) for n in re.findall(r'id="entry-(\d+)"', self.read("history/", **query))]


@pytest.fixture(scope="module")
def released(tmp_path_factory):
    data = tmp_path_factory.mktemp("released")
    with zipfile.ZipFile(Path(__file__).with_name("database-1.zip")) as archive:
        archive.extractall(data)
    with Server(data) as server:
        yield server, json.loads((data / "answers.json").read_text(encoding="utf-8"))


def test_the_released_database_opens_filters_its_history_and_undoes_its_entries(released):
    server, then = released
    for link, path in then["links"].items():
        page = Visitor(server, then["campaign"]).http.get(link).raise_for_status()
        assert page.url.path == path

    gm = Visitor(server, then["campaign"], then["gm_cookie"])
    player = Visitor(server, then["campaign"], then["player_cookie"])
    assert gm.figures(then["last"]) == player.figures(then["last"]) == then["last"]
    for reader, answers in ((gm, then["gm_history"]), (player, then["player_history"])):
        assert {kind: reader.revisions(kind=kind) for kind in answers} == answers
    assert "Ghoul" in gm.read("encounters/")
    assert "Wight" in player.read("party/") and "Ghoul" not in player.read("party/")

    # A phone that never heard the answer sends its tap again.
    player.tap(then["last_tap"]["path"], then["last_tap"]["key"], **then["last_tap"]["data"])
    assert gm.figures(then["last"]) == then["last"]

    gm.tap("encounters/next-turn/")
    gm.tap("undo/")
    for revision in then["undoable"]:
        gm.tap("undo/", revision=revision)
    assert gm.figures(then["first"]) == then["first"] != then["last"]
