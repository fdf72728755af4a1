"""A change of many rows holds the lock for a few statements, and so does its undo."""

from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.journal.writes import insert_rows
from sheets.core import saving
from sheets.exchange.imports.lists.reading import Line
from sheets.exchange.imports.views import ITEM_LIST
from sheets.models import Item, ListedItem

MANY = 300
FEW = 100


def there_and_back(table, name, *args, **data):
    """Does it, undoes it and does it again, each in a few statements."""
    states = [table.rows()]
    for step in range(3):
        with CaptureQueriesContext(connection) as queries:
            if step:
                table.gm.tap("undo", revision=table.last_entry.revision)
            else:
                table.gm.tap(name, *args, **data)
        assert len(queries) < FEW
        states.append(table.rows())
    assert states[0] == states[2] != states[1] == states[3]


def test_deleting_a_full_stash(table):
    stash = table.write(lambda scene: saving.add_holder(scene, "stash", name="Cache")).id
    place = {"campaign_id": table.id, "holder_id": stash, "kind": "gear", "bulk": 1}
    insert_rows(Item, ({**place, "name": f"Gem {n}", "position": n} for n in range(MANY)))
    there_and_back(table, "delete-store", stash)
    assert Item.objects.filter(holder=table.pile, name__startswith="Gem").count() == MANY


def test_importing_a_long_list_and_then_changing_every_line(table):
    for bulk in (100, 200):
        lines = [Line(f"Gem {n}", bulk, cost_cp=bulk + n) for n in range(MANY)]
        there_and_back(table, "save-imported-items", sealed=ITEM_LIST.seal(table.id, lines))
        assert ListedItem.objects.get(name="Gem 7", bulk=bulk).cost_cp == bulk + 7
