"""A request reads the items of only those holders that it concerns, and the journal misses none."""

from contextlib import contextmanager

import pytest

from campaigns.db.rows import Table
from campaigns.journal.differences import confined_to
from sheets.core.loader import load_party
from sheets.models import Item
from sheets.table.demo.cast import thing
from tests import table as cast
from tests.routes.test_panels import OpenPage


@contextmanager
def whose_items_are_read():
    holders = set()

    def watched(read):
        def run(table, *args):
            rows = read(table, *args)
            if table.model is Item:
                holders.update(table.fields(row)["holder_id"] for row in rows)
            return rows

        return run

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Table, "where", watched(Table.where))
        patch.setattr(Table, "_among", watched(Table._among))
        yield holders


@pytest.fixture
def laden(table):
    table.give(table.friend, thing("torch"))
    table.give(table.pile, thing("torch"))
    return table


def test_an_edit_with_its_reply_and_a_search_read_nobody_elses_items(laden):
    page, ring = OpenPage(laden.owner, "sheet", laden.hero), laden.item("signet-ring")
    with whose_items_are_read() as holders:
        page.tap("edit-item", laden.hero, ring, **{"was.quantity": 1, "quantity": 2})
        page.tap("remove-item", laden.hero, ring)
        assert "Torch" in laden.owner.open("search-items", laden.hero, q="torch").text
    assert holders == {laden.hero}


def test_a_gift_reads_the_items_of_giver_and_receiver(laden):
    torch = laden.item("torch")
    with whose_items_are_read() as holders:
        laden.owner.do("move-item", laden.hero, torch, to=laden.friend)
    assert holders - {laden.pile} == {laden.hero, laden.friend}


def test_a_party_loaded_outside_a_request_stays_as_it_was(laden):
    party = laden.party()
    Item.objects.all().delete()
    assert len(party[laden.friend].things) == 1


def test_an_item_of_another_campaign_is_not_found_on_demand(table):
    other, campaign = cast.Table(), table.campaign
    campaign.loads_on_demand = True
    items = load_party(campaign).items
    assert other.item("torch") not in items
    assert "\x00" not in items
    assert items[table.item("torch")]["holder_id"] == table.hero


@pytest.mark.parametrize("confined", [(True, True, True), (True, False, True), (False, True, True)])
def test_the_journal_records_the_same_however_the_writes_are_confined(laden, confined):
    holders = (laden.hero, laden.friend, laden.hero)
    torches = {pk: laden.item("torch", pk) for pk in holders}

    def act(scene):
        for quantity, holder_id, promise in zip((7, 8, 9), holders, confined, strict=True):
            rows = Item.objects.filter(pk=torches[holder_id])
            if promise:
                with confined_to(Item, [holder_id]):
                    rows.update(quantity=quantity)
            else:
                rows.update(quantity=quantity)

    laden.write(act)
    changes = laden.last_entry.changes
    assert {c["id"]: (c["before"]["quantity"], c["after"]["quantity"]) for c in changes} == {
        torches[laden.hero]: (3, 9),
        torches[laden.friend]: (1, 8),
    }
