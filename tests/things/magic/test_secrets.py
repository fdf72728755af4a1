import io
import json
import re
import zipfile
from copy import deepcopy
from dataclasses import replace
from functools import partial

import pytest

from campaigns.web.routes import to
from rules.things import walk
from sheets.exchange.exports.parsed import import_campaign
from sheets.models import Item
from sheets.models.private import ItemSecret
from sheets.table.demo.cast import thing
from sheets.things.inventory.actions import change
from sheets.things.inventory.secrets import Secret, covered, keeping
from tests.character.characters.routes import edit
from tests.routes.expectations import ANYONE, PLAYERS, all_routes
from tests.routes.test_every_route import rolled_back, send
from tests.table import Browser
from tests.table_wing.chronicle.writing import close

MARK = "Zzyzx"


def all_of(reply):
    """Headers and body, with a workbook unpacked."""
    body = b"".join(reply) if reply.streaming else reply.content
    if body.startswith(b"PK"):
        with zipfile.ZipFile(io.BytesIO(body)) as book:
            body = b"".join(map(book.read, book.namelist()))
    return f"{reply.headers} {body.decode(errors='replace')}"


def plant(table):
    """Returns what no player may read. The hero's sword is unidentified, the rest has notes."""
    names = {"name": f"{MARK} edge", "name_de": f"{MARK}klinge", "notes": f"{MARK} bites"}
    truth = thing("nine-lives-stealer:longsword", cost_cp=7_654_300, **names)
    for key in ("longsword", "torch", "backpack"):

        def act(scene, key=key):
            party, (old,) = table.party(), table.things(key)
            holding = party[table.hero]
            old = next(each for each in walk(holding.things) if each.id == old.id)
            if key == "longsword":
                new = covered(scene, replace(truth, id=old.id), note=f"{MARK} is cursed")
            else:
                new = keeping(scene, old, Secret(note=f"{MARK} waits"))
            change(scene, party, holding, old, new)

        table.write(act)
    return [MARK, "nine-lives", "76543", "76,543", *ItemSecret.objects.values_list("id", flat=True)]


def leaks(text, secrets):
    """A reply has dozens of digests, and now and then one holds the price's five digits."""
    said = re.sub(r"\b[0-9a-f]{16,}\b", "", text)
    return [each for each in secrets if each in (said if each.isdigit() else text)]


def test_a_price_leaks_anywhere_but_in_a_digest():
    texts = ["76543 gp", '"cost_cp": 7654300', 'data-panel="9c76543a07671f72"']
    assert [leaks(text, ["76543"]) for text in texts] == [["76543"], ["76543"], []]


@pytest.mark.slow
@pytest.mark.sqlite_only
def test_no_route_tells_a_player_a_secret(table):
    secrets, walked = plant(table), 0
    page = {"HX-Current-URL": f"http://testserver{to(table.id, 'sheet', table.hero)}"}
    assert MARK in table.gm.open("sheet", table.hero).text
    # A route may sign its browser out, and a browser made during one would lose its grant.
    jars = [
        (browser, deepcopy(browser.cookies)) for browser in map(partial(getattr, table), ANYONE)
    ]
    for name, route in all_routes().items():
        if route.allowed.isdisjoint(PLAYERS - {"gm"}):
            continue
        for browser, jar in jars:
            browser.cookies = deepcopy(jar)
        with rolled_back():
            request = route.prepare(table)
            path = route.path(table, request)
            player = table.owner if "owner" in route.allowed else table.other
            reply = send(player, path, request.method, request.data, **page)
            # That list names every magic that a sword can take.
            listed = ["nine-lives"] if name == "enchant-form" else []
            assert leaks(all_of(reply), secrets) == listed, name
            walked += reply.status_code < 400
    assert walked > 150


def test_the_gms_taps_and_their_undoing_leave_no_trace_for_players(table):
    table.gm.do("prepare-hoard", name="Cave")
    hoard = next(pk for pk, row in table.party().rows.items() if row.hidden)
    table.gm.do("make-up-item", hoard, name=f"{MARK} idol", bulk=1, notes=f"{MARK} bites")
    (idol,) = table.sheet(hoard).things
    evenings = [close(table, "Before the cover")]
    table.gm.do("cover-item", hoard, idol.id, cover="Muddy lump")
    table.gm.do("identify-item", hoard, idol.id)
    table.gm.do("undo")
    table.gm.do("reveal-hoard", hoard)
    table.owner.do("move-item", hoard, idol.id, to=table.hero)
    taken, (lump,) = table.last_entry, [t for t in table.sheet().things if t.secret]
    table.gm.do("note-on-item", table.hero, lump.id, **edit(note=("", f"{MARK} is cursed")))
    table.gm.do("undo")
    noted = table.gm.do("note-on-item", table.hero, lump.id, **edit(note=("", f"{MARK} again")))
    table.gm.do("add-item", table.hero, key="ring-of-x-ray-vision", unidentified="on")

    secrets = [MARK, "X-ray", "x-ray", "GM&#x27;s note", "unidentified"]
    secrets += ItemSecret.objects.values_list("id", flat=True)
    seen = [
        table.owner.refused("undo", revision=noted.revision),
        table.owner.tap("undo", revision=taken.revision).text,
    ]
    seen += (all_of(table.other.open(name)) for name in ("inventories", "welcome"))
    seen.append(all_of(table.gm.open("closing-evening")))  # It drafts the recap for everyone.
    evenings.append(close(table, "After it"))
    pages = [(name,) for name in ("party", "history", "chronicle", "export-chronicle")]
    pages += ((name, each.id) for name in ("evening", "recap") for each in evenings)
    of_the_sheet = ("sheet", "print-sheet", "sheet-history", "export-character")
    pages += [*((name, table.hero) for name in of_the_sheet), ("item", table.hero, table.item(""))]
    for browser in (table.owner, table.reader, table.sheet_reader):
        seen += (all_of(browser.open(*each)) for each in pages)
    seen += (table.owner.open("search", q=q).text for q in ("idol", "bites", "cursed", "vision"))
    assert MARK in table.gm.open("search", q="idol").text
    assert "Muddy lump" in " ".join(seen) and not leaks(" ".join(seen), secrets)
    found = [table.owner.open("who-has", q=q).text for q in ("Muddy", MARK, "ray vision", "bites")]
    assert ["<li>" in each and "<button" in each for each in found] == [True, False, False, False]
    table.owner.refused("add-item", table.hero, key="wand-of-web", unidentified="on")


def test_its_magic_rests_until_a_tap_identifies_it_and_the_note_stays_the_gms(table):
    table.gm.do("add-item", table.hero, key="weapon-2:dagger", count=2, unidentified="on")
    dagger = table.item("dagger")
    table.gm.do("note-on-item", table.hero, dagger, **edit(note=("", "Stolen")))
    table.owner.do("move-item", table.hero, dagger, to=table.friend, count=1)
    given = table.item("dagger", table.friend)
    assert [(t.name, t.bonus, t.magical) for t in table.things("dagger")] == [("Dagger", 0, False)]
    assert "Dagger +2" in table.gm.open("item", table.friend, given).text

    table.gm.do("identify-item", table.friend, given)
    assert "Dagger is identified: Dagger +2." in table.other.open("history").text
    assert [t.bonus for pk in (table.friend, table.hero) for t in table.things("dagger", pk)] == [
        2,
        0,
    ]
    assert "Stolen" in table.gm.open("item", table.friend, given).text
    assert "Stolen" not in table.other.open("item", table.friend, given).text


def test_a_campaigns_file_keeps_the_secrets_for_its_gm(table):
    plant(table)
    link = import_campaign(json.loads(all_of(table.gm.open("export-campaign")).partition("} ")[2]))
    sword = Item.objects.get(campaign=link.campaign, key="longsword")
    copy = Browser.holding(table, link)
    copy.table = link.campaign
    assert f"{MARK} is cursed" in copy.open("item", sword.holder_id, sword.id).text
    copy.tap("identify-item", sword.holder_id, sword.id)
    sword.refresh_from_db()
    assert (sword.name, sword.bonus, sword.uses) == (f"{MARK} edge", 2, 9)
