"""How a tap ended does not depend on whether its reply can be drawn."""

import pytest

from campaigns.web import replies
from campaigns.web.routes import to


def from_the_sheet(table, name, query="", **data):
    here = {"HX-Current-URL": f"http://testserver{to(table.id, 'sheet', table.hero)}?{query}"}
    return table.owner.send(to(table.id, name, table.hero), data, **here)


def broken(*_arguments):
    raise RuntimeError("out of ink")


@pytest.mark.parametrize(
    ("name", "data", "outcome", "said"),
    [
        ("damage", {"amount": 5}, "saved", "Undo"),
        ("damage", {"amount": "much"}, "refused", "whole number"),
        ("roll-check", {"what": "initiative"}, "ask", "Roll for me"),
    ],
)
def test_a_page_whose_address_cannot_be_read_costs_only_the_panels(
    table, name, data, outcome, said
):
    reply = from_the_sheet(table, name, "a=1&" * 1100, **data)
    assert reply["Haversack-Outcome"] == outcome
    assert said in reply.text
    assert "Haversack-Revision" not in reply
    assert table.vitals().hp == (39 if outcome == "saved" else 44)


@pytest.mark.parametrize("part", ["tell", "panels_of_current_page"])
def test_a_saved_tap_is_answered_saved_and_the_fault_is_logged(table, monkeypatch, caplog, part):
    monkeypatch.setattr(replies, part, broken)
    reply = from_the_sheet(table, "damage", amount=5)
    assert (reply.status_code, reply["Haversack-Outcome"]) == (200, "saved")
    assert "Haversack-Revision" not in reply
    assert table.vitals().hp == 39
    assert "out of ink" in caplog.text
