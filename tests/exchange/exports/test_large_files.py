"""Whatever exports imports, without keeping another campaign waiting or filling the memory."""

import base64
import gzip
import io
import json
import re
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test import Client
from PIL import Image, WebPImagePlugin

from campaigns.db.rows import written_table
from campaigns.hosting import pacing
from campaigns.models import Campaign, Entry, Link
from campaigns.web.routes import to
from campaigns.web.sizes import most_bytes
from rules.phrases import Refusal
from sheets.character.biography import pictures
from sheets.exchange import json_streams
from sheets.exchange.exports import limits, progress, trial
from sheets.exchange.exports.arriving import Arriving
from sheets.exchange.imports.characters.files import Parcel
from sheets.exchange.imports.views import CHARACTER
from sheets.exchange.json_files import load_json
from sheets.models import Item
from sheets.models.private import Portrait
from tests.exchange.exports.files import (
    but_for_ids,
    campaign_file,
    character_file,
    copy_of,
    furnish,
    upload,
)
from tests.table import Table

CAMPAIGN = (Path(__file__).parent / "campaign-version-1.json").read_bytes()
HEAD = b'{"format": "haversack-campaign", "version": 1, "tables": {'


def exported(table, **choices):
    return table.gm.open("export-campaign", **choices)


def imported(raw):
    arriving = Arriving(io.BytesIO(raw))
    list(arriving.steps())
    copy = Table.__new__(Table)
    copy.gm_link, copy.id = arriving.gm_link, arriving.gm_link.campaign_id
    return copy


def test_the_compressed_file_is_the_plain_one_and_imports(table):
    reply = exported(furnish(table), compressed=1)
    assert ".json.gz" in reply["Content-Disposition"]
    assert gzip.decompress(reply.content) == exported(table).content
    assert upload(table.stranger, reply.content).status_code == 302


def test_a_file_without_history_holds_all_else_but_the_portraits_kept_for_undo(table):
    whole = campaign_file(furnish(table))
    Portrait.objects.create(campaign_id=table.id, image=Portrait.objects.get().image)
    copy = imported(exported(table, compressed=1, history=0).content)
    whole["tables"]["campaigns.entry"] = []
    assert but_for_ids(campaign_file(copy)) == but_for_ids(whole)
    assert copy.gm.open("history").status_code == 200


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("read_at_once", [100, 2**20])
def test_any_layout_and_encoding_gives_the_same_copy(db, monkeypatch, pack, encoding, read_at_once):
    data = json.loads(CAMPAIGN)
    data["tables"]["campaigns.campaign"][0]["name"] = "Grösse 🎲"
    text = json.dumps(dict(reversed(data.items())), indent=1, ensure_ascii=False)
    monkeypatch.setattr(json_streams, "MOST_BYTES", read_at_once)
    monkeypatch.setattr(json_streams, "_AT_ONCE", 7)
    copy = imported(pack(text.encode(encoding)))
    assert copy.campaign.name == "Grösse 🎲"
    assert Entry.objects.count() == len(data["tables"]["campaigns.entry"])


def test_an_export_succeeds_up_to_the_very_size_that_imports(table, monkeypatch):
    assert most_bytes("/import/") > limits.MOST_BYTES
    raw = exported(table).content
    monkeypatch.setattr(limits, "MOST_BYTES", len(raw))
    assert imported(exported(table, compressed=1).content).campaign.name == table.campaign.name
    monkeypatch.setattr(limits, "MOST_BYTES", len(raw) - 1)
    assert "Export it without history" in exported(table).text
    assert "larger than" in upload(table.stranger, gzip.compress(raw)).text
    assert imported(exported(table, history=0).content).campaign.name == table.campaign.name


@pytest.mark.parametrize(
    ("module", "limit", "most", "said"),
    [
        (limits, "MOST_ROWS_IN_PLAY", 10, "Even without its history"),
        (json_streams, "MOST_PARTS", 200, "more"),
    ],
)
def test_what_an_import_would_refuse_is_not_exported(table, monkeypatch, module, limit, most, said):
    raw = exported(table).content
    monkeypatch.setattr(module, limit, most)
    for reply in (exported(table), upload(table.stranger, raw)):
        assert reply.status_code == 422
        assert said in reply.text


@pytest.mark.parametrize(
    ("start", "filling", "code"),
    [
        (b"[", b"{},", "export.not_a_campaign"),
        (b'{"format": "other", "x": [', b"{},", "export.not_a_campaign"),
        (b'{"x": [', b"{},", "file.too_many_parts"),
        (HEAD + b'"sheets.item": [', b"{},", "export.bad_value"),
        (HEAD + b'"campaigns.entry": [[', b"{},", "file.too_many_parts"),
        (HEAD + b'"x": [', b"{},", "export.unknown_part"),
        (HEAD + b'"sheets.item": [', b"[[[", "file.too_deep"),
        (
            HEAD + b'"sheets.holder": [',
            b'{"id": "aaaaaaaaaaaaaaaa", "kind": "stash", "name": "A"},',
            "holder.too_many",
        ),
        (HEAD + b'"', b"aaa", "file.too_many_parts"),
    ],
)
def test_a_foreign_or_overfull_file_is_refused_near_its_start(monkeypatch, start, filling, code):
    monkeypatch.setattr(json_streams, "MOST_PARTS", 1000)
    file = io.BytesIO(start + filling * (30 * 2**20 // len(filling)))
    with pytest.raises(Refusal) as refused:
        list(Arriving(file).read())
    assert refused.value.code == code
    assert file.tell() < 13 * 2**20


def test_a_small_file_of_countless_values_is_refused_unparsed(monkeypatch):
    monkeypatch.setattr(json, "loads", None)
    with pytest.raises(Refusal) as refused:
        load_json(b"[" + b"{}," * 600_000 + b"{}]", 10 * 2**20)
    assert refused.value.code == "file.too_many_parts"


@pytest.mark.parametrize("spoil", [lambda raw: raw[:-9], lambda raw: raw[:-8] + b"12345678"])
def test_a_cut_or_damaged_compressed_file_is_refused(table, spoil):
    assert "not complete JSON" in upload(table.stranger, spoil(gzip.compress(CAMPAIGN))).text


def test_portraits_are_checked_without_decoding_their_pixels(db, monkeypatch):
    picture, data = io.BytesIO(), json.loads(CAMPAIGN)
    Image.new("RGB", (64, 64)).save(picture, "WEBP")
    monkeypatch.setattr(WebPImagePlugin.WebPImageFile, "load", None)
    (portrait,) = data["tables"]["sheets.portrait"]
    portrait["image"] = base64.b64encode(picture.getvalue()).decode()
    assert Portrait.objects.get(campaign=copy_of(data).id).image == picture.getvalue()
    portrait["image"] = base64.b64encode(picture.getvalue()[:-8]).decode()
    with pytest.raises(Refusal):
        copy_of(data)


class Transactions:
    """How many rows each transaction writes."""

    def __init__(self):
        self.rows = []

    def __call__(self, execute, sql, params, many, context):
        result = execute(sql, params, many, context)
        if written_table(sql):
            # Django empties this list at the end of each transaction.
            if not connection.run_on_commit:
                self.rows.append(0)
                connection.on_commit(list)
            self.rows[-1] += context["cursor"].rowcount
        return result


def test_importing_and_deleting_a_campaign_take_the_lock_for_a_few_rows_at_a_time(
    transactional_db, monkeypatch
):
    table, locked_while_drawing = furnish(Table()), []
    table.gm.do("add-item", table.pile, key="sack", count=40)
    data = campaign_file(table)
    data["tables"]["sheets.item"].reverse()
    monkeypatch.setattr(pacing, "ROWS_AT_ONCE", 2)
    for place in (trial.on_party, trial.on_sheet, trial.on_store):
        monkeypatch.setattr(
            place,
            "html",
            lambda *page, **slots: locked_while_drawing.append(connection.in_atomic_block),
        )
    with connection.execute_wrapper(transactions := Transactions()):
        arriving = Arriving(io.BytesIO(json.dumps(data).encode()))
        for _share in arriving.steps():
            assert not Link.objects.exclude(campaign=table.id).exists()
        table.gm.post(to(table.id, "delete-campaign"), {"name": table.campaign.name})
    assert locked_while_drawing == [False] * 4
    assert Item.objects.count() == len(data["tables"]["sheets.item"])
    assert Campaign.objects.get().id == arriving.gm_link.campaign_id
    assert sum(transactions.rows) > 100
    assert max(transactions.rows) < 15


@pytest.fixture
def watched(db, monkeypatch):
    """The page of an import that takes long."""
    monkeypatch.setattr(progress, "SECONDS_BETWEEN_NEWS", 0)

    def send(browser):
        form = {"file": SimpleUploadedFile("campaign.json", CAMPAIGN), "progress": "1"}
        reply = browser.post("/import/", form, headers={"accept-encoding": "gzip"})
        return reply.getvalue().decode()

    return send


def test_a_long_import_shows_its_progress_and_then_leads_to_the_copy(watched):
    browser = Client()
    assert 'name="progress" value="1"' in browser.get("/import/").text
    page = watched(browser)
    percents = list(map(int, re.findall(r'<progress max="100" value="(\d+)"', page)))
    assert percents == sorted(percents)
    assert percents[0] < 10 < 90 < percents[-1]
    address = re.search(r'http-equiv="refresh" content="0; url=(.+?)"', page)[1]
    assert Link.objects.get(role="gm").secret in browser.get(address).text
    assert upload(browser, CAMPAIGN).status_code == 302


def test_a_long_import_that_fails_late_says_why_and_leaves_nothing(watched, monkeypatch):
    monkeypatch.setattr(trial.on_sheet, "html", lambda *page, **slots: 1 / 0)
    page = watched(Client())
    assert "do not fit together" in page
    assert "http-equiv" not in page
    assert not Campaign.objects.exists()


def test_a_character_and_a_portrait_are_worked_on_before_the_lock(transactional_db, monkeypatch):
    table, locked = furnish(Table()), []
    parcel = Parcel(ours=character_file(table.gm, table.hero))
    picture = SimpleUploadedFile("a.webp", bytes(Portrait.objects.get().image))

    def slow_work(given):
        locked.append(connection.in_atomic_block)
        return given

    monkeypatch.setattr(trial.on_sheet, "html", slow_work)
    monkeypatch.setattr(pictures, "shrunk", slow_work)
    table.gm.do("save-imported-character", sealed=CHARACTER.seal(table.id, parcel))
    path = to(table.id, "upload-portrait", table.hero)
    assert table.gm.send(path, {"picture": picture})["Haversack-Outcome"] == "saved"
    assert locked == [False, False]
