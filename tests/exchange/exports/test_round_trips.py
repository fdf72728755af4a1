import json

import pytest
from django.db import transaction

from campaigns.access import entries_for, host
from campaigns.models import Entry, Link
from rules.phrases import Phrase
from sheets.exchange.exports.character import read_character
from sheets.exchange.exports.parsed import read_campaign
from sheets.models import Holder
from sheets.models.private import PrivateNote
from tests.exchange.exports.files import (
    NAME,
    SECRET_NOTE,
    add_character,
    but_for_ids,
    campaign_file,
    character_file,
    copy_of,
    furnish,
    ids_in,
    player_of,
    upload,
)
from tests.routes.test_every_route import ACTIONS, ROUTES, send
from tests.table import Browser, Table


@pytest.fixture
def full(table):
    return furnish(table)


def test_a_campaign_comes_back_equal_but_for_its_ids(full):
    first = campaign_file(full)
    second = campaign_file(copy_of(first))
    assert but_for_ids(second) == but_for_ids(first)
    assert not set(ids_in(first)) & set(ids_in(second))


def test_the_demo_and_its_characters_come_back_equal(table):
    demo = Table.__new__(Table)
    demo.id = table.stranger.post("/demo/").url.split("/")[2]
    demo.gm_link = Link.objects.get(campaign=demo.id, role="gm")
    first = campaign_file(demo)
    assert but_for_ids(campaign_file(copy_of(first))) == but_for_ids(first)
    for holder_id in list(demo.party().characters)[:2]:
        data = character_file(demo.gm, holder_id)
        assert but_for_ids(character_file(table.gm, add_character(table, data))) == but_for_ids(
            data
        )


def test_whatever_any_action_leaves_behind_passes_the_checks_of_an_import(table):
    assert table.gm and table.owner and table.other
    for name in ACTIONS:
        with transaction.atomic():
            fresh = Table.__new__(Table)
            fresh.__dict__ = dict(table.__dict__)
            route = ROUTES[name]
            request = route.prepare(fresh)
            reply = send(route.actor(fresh), route.path(fresh, request), "POST", request.data)
            assert reply["Haversack-Outcome"] == "saved", name
            entries = read_campaign(campaign_file(fresh))[Entry]
            assert len(entries) == entries_for(host(fresh.id)).count(), name
            transaction.set_rollback(True)


def test_a_character_keeps_nested_bags_resource_dice_and_owed_death_saves(full):
    first = character_file(full.owner, full.hero)
    elsewhere = Table()
    copy = add_character(elsewhere, first, elsewhere.owner_link.player_id)
    assert but_for_ids(character_file(elsewhere.owner, copy)) == but_for_ids(first)
    assert elsewhere.vitals(copy).death_saves_owed == 2
    assert elsewhere.things("arrow", copy)[0].die == "d8"
    assert elsewhere.things("backpack", copy)[0].contents[1].contents[0].key == "signet-ring"
    assert elsewhere.sheet(copy).record.notes == NAME


def test_reading_a_character_works_out_its_sheet_without_the_database(
    full, django_assert_num_queries
):
    data = character_file(full.owner, full.hero)
    with django_assert_num_queries(0):
        sheet = read_character(data).sheet
    assert (sheet.derived.max_hp.value, sheet.carrying.limit.value) == (44, 21)
    assert sheet.carrying.used.value == full.sheet().carrying.used.value


def test_a_sheet_whose_old_portrait_was_cleared_away_still_comes_back(table):
    table.set(portrait="a" * 16)
    assert table.sheet(add_character(table, character_file(table.gm, table.hero))).record.hp == 44


def test_importing_a_character_twice_gives_two_copies_that_undo_takes_away(full):
    data, before = character_file(full.owner, full.hero), full.rows()
    one, two = add_character(full, data), add_character(full, data)
    assert len({one, two, full.hero}) == 3
    assert full.item("longsword", one) != full.item("longsword", two)
    full.gm.do("undo")
    full.gm.do("undo")
    assert full.rows() == before


def test_undo_in_a_copy_works_and_touches_neither_the_original_nor_another_copy(full):
    full.owner.do("delete-character", full.hero)
    data, before = campaign_file(full), full.rows()
    one, two = copy_of(data), copy_of(data)
    untouched = two.rows()
    player_of(one, "Olga").do("undo")
    assert Holder.objects.filter(campaign=one.id, name="Hilda").exists()
    assert (full.rows(), two.rows()) == (before, untouched)


def test_uploading_a_campaign_makes_this_browser_the_gm_of_a_copy_with_new_links(full):
    browser = Browser(full)
    reply = upload(browser, full.gm.open("export-campaign").content)
    copy_id = reply.url.split("/")[2]
    assert copy_id != full.id
    made = Link.objects.filter(campaign=copy_id)
    assert made.get(role="gm").secret in browser.get(reply.url).text
    assert sorted(link.player.name for link in made.filter(role="player")) == ["Olga", "Theo"]


def test_a_campaign_export_holds_no_link_no_private_note_and_no_private_entry(full):
    def whisper(scene):
        scene.audience = full.owner_link.player_id
        scene.say(Phrase("named", english="a whisper"))

    full.write(whisper)
    text = json.dumps(campaign_file(full))
    secrets = Link.objects.values_list("secret", flat=True)
    assert not [each for each in (*secrets, SECRET_NOTE, "a whisper") if each in text]
    assert len(json.loads(text)["tables"]["campaigns.entry"]) == Entry.objects.count() - 1


def test_a_character_export_holds_one_sheet_and_private_notes_only_for_their_owner(full):
    for who in ("owner", "gm", "other", "reader", "sheet_reader"):
        text = json.dumps(character_file(getattr(full, who), full.hero))
        assert (SECRET_NOTE in text) == (who == "owner")
        assert not [each for each in ("Frode", "Olga", full.friend, full.id) if each in text]
    assert full.sheet_reader.open("export-character", full.friend).status_code == 404
    add_character(full, character_file(full.owner, full.hero), owner_id=None)
    assert PrivateNote.objects.count() == 1


@pytest.mark.parametrize(
    ("name", "start"),
    [
        ('../a"\r\nSet-Cookie: b', 'attachment; filename="a-Set-Cookie-b-2'),
        ("🎲", 'attachment; filename="haversack-2'),
        ("Grösse", "attachment; filename*=utf-8''Gr%C3%B6sse-2"),
    ],
)
def test_any_name_gives_a_safe_file_name(table, name, start):
    Holder.objects.filter(pk=table.hero).update(name=name)
    assert table.gm.open("export-character", table.hero)["Content-Disposition"].startswith(start)


def test_the_home_page_marks_an_imported_campaign_and_not_its_original(table):
    assert "Imported copy" not in table.gm.get("/").text
    upload(table.gm, json.dumps(campaign_file(table)).encode())
    assert table.gm.get("/").text.count("Imported copy") == 1
