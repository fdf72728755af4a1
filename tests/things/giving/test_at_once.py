from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection

from rules.things import walk
from sheets.models import Item
from sheets.table.demo.cast import thing

pytestmark = pytest.mark.django_db(transaction=True)


def at_once(*taps):
    """The replies, the saved ones first."""
    start = Barrier(len(taps))

    def run(tap):
        try:
            start.wait()
            return tap()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(taps)) as pool:
        replies = list(pool.map(run, taps))
    return sorted(replies, key=lambda reply: reply["Haversack-Outcome"] != "saved")


def outcomes(replies):
    return [reply["Haversack-Outcome"] for reply in replies]


def test_of_two_players_who_take_one_sword_one_has_it_and_the_other_is_told(table):
    table.give(table.pile, thing("greatsword"))
    sword, owner, other = table.item("greatsword", table.pile), table.owner, table.other
    replies = at_once(
        lambda: owner.tap("move-item", table.pile, sword, to=table.hero),
        lambda: other.tap("move-item", table.pile, sword, to=table.friend),
    )
    assert outcomes(replies) == ["saved", "refused"]
    assert "no longer there" in replies[1].text
    held = [len(table.things("greatsword", pk)) for pk in (table.hero, table.friend, table.pile)]
    assert held in ([1, 0, 0], [0, 1, 0])


def test_two_bags_cannot_end_up_inside_each_other_by_simultaneous_moves(table):
    table.give(table.pile, thing("sack"), thing("sack"))
    one, two = (each.id for each in table.things("sack", table.pile))
    owner, other = table.owner, table.other
    replies = at_once(
        lambda: owner.tap("move-item", table.pile, one, to=two),
        lambda: other.tap("move-item", table.pile, two, to=one),
    )
    assert outcomes(replies) == ["saved", "refused"]
    assert "cannot go inside itself" in replies[1].text
    assert {each.id for each in walk(table.sheet(table.pile).things)} == {one, two}
    assert Item.objects.filter(holder_id=table.pile, container=None).count() == 1
