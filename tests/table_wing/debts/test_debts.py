import pytest

from rules import coins
from sheets.core import soundness
from sheets.models.chronicle import Debt
from tests.table import squeezed
from tests.table_wing.debts.routes import debt


def copper(table):
    holders = table.party().each([table.hero, table.friend, table.pile])
    return [coins.worth(coins.all_coins(each.things)) for each in holders]


def test_one_tap_moves_the_exact_amount_and_a_second_moves_nothing(table):
    owed = debt(table, table.hero, table.friend)
    assert "Hilda owes Frode 12 gp 5 sp." in table.reader.open("chronicle").text
    assert copper(table) == [3000, 0, 0]
    table.owner.do("settle-debt", owed)
    table.gm.do("settle-debt", owed)
    assert (copper(table), Debt.objects.count()) == ([1750, 1250, 0], 0)


def test_coins_leave_for_an_innkeeper_and_come_from_one(table):
    table.owner.do("settle-debt", debt(table, table.hero, "", "2", stranger="Mara"))
    table.other.do("settle-debt", debt(table, "", table.friend, "5 sp", stranger="Mara"))
    assert copper(table) == [2800, 50, 0]


def test_a_part_is_paid_from_the_common_purse_and_the_rest_stays_owed(table):
    table.owner.do("use-common-purse", holder=table.hero, amount="10", way="in")
    owed = debt(table, table.friend, "", stranger="Mara")
    assert "Frode: 12 gp 5 sp too little" in table.other.refused("settle-debt", owed)
    assert "at most what is owed" in table.other.refused("settle-debt", owed, amount="13")
    table.other.do("settle-debt", owed, amount="4", common="on")
    table.other.do("use-common-purse", holder=table.friend, amount="1", way="out")
    assert copper(table) == [2000, 100, 500]
    page = squeezed(table.owner.open("chronicle").text)
    assert "Frode owes Mara 8 gp 5 sp." in page and "Common purse</span> <b>5 gp</b>" in page


def test_anyone_settles_what_the_party_owes(table):
    table.owner.do("use-common-purse", holder=table.hero, amount="20", way="in")
    table.other.do("settle-debt", debt(table, table.pile, table.hero))
    assert copper(table) == [2250, 0, 750]


@pytest.mark.parametrize(
    ("sides", "data", "said"),
    [
        (("hero", "hero"), {}, "two different sides"),
        (("", ""), {"stranger": "Mara"}, "two different sides"),
        (("hero", ""), {}, "Type the name"),
        (("hero", "friend"), {"stranger": "Mara"}, "leave the name blank"),
        (("hero", "friend"), {"amount": "0"}, "above 0"),
    ],
)
def test_a_debt_needs_two_sides_and_an_amount(table, sides, data, said):
    debtor, creditor = (getattr(table, side, "") for side in sides)
    sent = {"debtor": debtor, "creditor": creditor, "amount": "1", **data}
    assert said in table.owner.refused("record-debt", **sent)


def test_neither_play_nor_undo_passes_the_limit(table, monkeypatch):
    monkeypatch.setattr(soundness, "MOST_DEBTS", 1)
    struck = table.gm.do("strike-debt", debt(table, table.hero, table.friend))
    debt(table, table.friend, table.hero)
    more = {"debtor": table.hero, "creditor": table.pile, "amount": "1"}
    assert "1 debts at most" in table.owner.refused("record-debt", **more)
    assert "1 debts at most" in table.gm.refused("undo", revision=struck.revision)
