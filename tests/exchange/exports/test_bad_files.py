"""No file gives a traceback, half an import, or a page that fails afterwards."""

import json
from contextlib import suppress
from functools import reduce
from operator import getitem
from pathlib import Path

import pytest
from django.apps import apps
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from campaigns.models import Campaign, RateCounter
from campaigns.wording import word
from rules.phrases import Refusal
from sheets.exchange.exports import limits, trial
from tests.exchange.exports.files import add_character, campaign_file, copy_of, furnish, upload
from tests.routes.test_every_route import rolled_back

CAMPAIGN = (Path(__file__).parent / "campaign-version-1.json").read_bytes()
CHARACTER = (Path(__file__).parent / "character-version-1.json").read_bytes()
STRANGE_ID = "a" * 16
ODD_VALUES = [None, True, -1, 0, 7, 29_999, 2**31, 10**30, 1.5, "", "x", "\x00", "\ud800"]
ODD_VALUES += ["y" * 300, STRANGE_ID, [], [[]], ["x"], [1], {}, {"x": 1}, "REMOVED"]
many = settings(max_examples=60, suppress_health_check=list(HealthCheck))


def row_counts():
    """A refused import still counts as a try against its rate."""
    return [model.objects.count() for model in apps.get_models() if model is not RateCounter]


def places(value, path=()):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield (*path, key)
            yield from places(value[key], (*path, key))


def kinds_of_place(raw):
    """One of each, or the many items would crowd out everything else."""
    paths = places(json.loads(raw))
    return list({tuple(k if isinstance(k, str) else 0 for k in p): p for p in paths}.values())


def spoiled(raw, path, value):
    data = json.loads(raw)
    holder = reduce(getitem, path[:-1], data)
    if value == "REMOVED":
        del holder[path[-1]]
    else:
        holder[path[-1]] = value
    return data


def refusal_of(table, data):
    before = row_counts()
    reply = upload(table.stranger, json.dumps(data).encode())
    assert (reply.status_code, row_counts()) == (422, before)
    return reply.context["problem"]


def test_the_files_of_version_1_still_open(table):
    copy = copy_of(json.loads(CAMPAIGN))
    assert [each.name for each in copy.party().characters.values()] == ["Hilda", "Frode"]
    assert table.vitals(add_character(table, json.loads(CHARACTER))).death_saves_owed == 2


@many
@given(path=st.sampled_from(kinds_of_place(CAMPAIGN)), value=st.sampled_from(ODD_VALUES))
def test_a_campaign_with_any_odd_value_is_refused_whole_or_works(db, path, value):
    with rolled_back():
        try:
            copy = copy_of(spoiled(CAMPAIGN, path, value))
        except Refusal as refusal:
            assert word(refusal.phrase) != refusal.code
            assert not Campaign.objects.exists()
        else:
            for name in ("party", "history", "print-party"):
                assert copy.gm.open(name).status_code == 200
            assert copy.gm.tap("undo").status_code < 500


@many
@given(path=st.sampled_from(kinds_of_place(CHARACTER)), value=st.sampled_from(ODD_VALUES))
def test_a_character_with_any_odd_value_is_refused_whole_or_works(table, path, value):
    gm, before = table.gm, row_counts()
    with rolled_back():
        with suppress(Refusal):
            holder_id = add_character(table, spoiled(CHARACTER, path, value))
            assert gm.open("sheet", holder_id).status_code == 200
            return
        assert row_counts() == before


@settings(many, max_examples=20)
@given(raw=st.binary() | st.integers(0, len(CAMPAIGN) - 3).map(lambda at: CAMPAIGN[:at]))
def test_a_cut_empty_or_foreign_file_gets_a_message(table, raw):
    assert upload(table.stranger, raw).status_code == 422


def test_files_past_the_limits_or_of_another_kind_are_named_as_such(table, monkeypatch):
    assert "100" in refusal_of(table, {"format": json.loads("[" * 102 + "]" * 102)})
    assert "one character" in refusal_of(table, json.loads(CHARACTER))
    assert "later Haversack" in refusal_of(table, spoiled(CAMPAIGN, ("version",), 2))
    assert "campaigns.link" in refusal_of(
        table, spoiled(CAMPAIGN, ("tables", "campaigns.link"), [])
    )
    monkeypatch.setattr(limits, "MOST_BYTES", 2**20)
    assert "1 MB" in refusal_of(table, ["x" * 2**20])


@pytest.mark.parametrize(
    ("label", "field", "value"),
    [
        ("sheets.item", "holder_id", STRANGE_ID),
        ("sheets.item", "die", "d7"),
        ("campaigns.entry", "actor_id", "GM"),
        ("sheets.item", "quantity", "3"),
        ("sheets.holder", "name", "x" * 121),
        ("sheets.characterrow", "life", "undead"),
        ("sheets.portrait", "image", "PHN2Zy8+"),
        ("campaigns.entry", "lines", [{"phrase": {"code": "money", "values": {}}}]),
        ("campaigns.entry", "checks", [["campaigns.link", STRANGE_ID, "edit"]]),
    ],
)
def test_a_refusal_names_the_field(table, label, field, value):
    data = spoiled(CAMPAIGN, ("tables", label, 0, field), value)
    assert f"{label}[0].{field}" in refusal_of(table, data)


@pytest.mark.parametrize(
    ("label", "field"), [("sheets.item", "container_id"), ("sheets.holder", "bearer_id")]
)
def test_two_that_hold_each_other_are_refused(table, label, field):
    data = json.loads(CAMPAIGN)
    one, two = data["tables"][label][:2]
    one[field], two[field] = two["id"], one["id"]
    assert "circle" in refusal_of(table, data)


def with_last_change(table, /, **change):
    data = campaign_file(furnish(table))
    data["tables"]["campaigns.entry"][-1]["changes"] = [change]
    return data


@pytest.mark.parametrize(
    ("label", "before", "after"),
    [
        ("campaigns.link", {"role": "gm"}, {"role": "player"}),
        ("campaigns.campaign", {"revision": 0}, {"revision": 1}),
        ("sheets.holder", {"campaign_id": STRANGE_ID}, {"campaign_id": STRANGE_ID}),
        ("sheets.holder", {"kind": "pile"}, {"kind": "character"}),
        ("sheets.characterrow", {"size": "vast"}, {"size": "medium"}),
    ],
)
def test_history_whose_undo_would_do_harm_is_refused(table, label, before, after):
    data = with_last_change(table, table=label, id=table.hero, before=before, after=after)
    assert "changes" in refusal_of(table, data)


def test_an_imported_entry_cannot_undo_a_row_of_another_campaign(table):
    names = {"before": {"name": "Taken"}, "after": {"name": "Another table"}}
    assert table.outsider
    victim = Campaign.objects.get(name="Another table")
    copy = copy_of(with_last_change(table, table="campaigns.campaign", id=victim.id, **names))
    copy.gm.refused("undo")
    assert Campaign.objects.get(pk=victim.id).name == "Another table"


def test_an_import_on_which_a_page_fails_is_rolled_back(table, monkeypatch):
    monkeypatch.setattr(trial.on_sheet, "html", lambda *page, **slots: 1 / 0)
    assert "do not fit" in refusal_of(table, json.loads(CAMPAIGN))
