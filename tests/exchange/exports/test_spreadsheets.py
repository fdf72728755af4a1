import csv
import io

import pytest
from openpyxl import load_workbook

from rules.things import Thing
from sheets.core.saving import add_holder
from sheets.models import HolderKind
from tests.exchange.exports.files import NAME

FORMULAS = ["=1+1", "+1 sword", "-2", "@SUM(A1)", " =1+1"]


def csv_rows(browser):
    text = browser.open("inventory-csv").content.decode("utf-8-sig")
    return list(csv.reader(io.StringIO(text)))


def xlsx_rows(browser):
    return list(load_workbook(io.BytesIO(browser.open("inventory-xlsx").content)).active)


def test_each_stack_is_a_row_with_its_holder_container_and_numbers(table):
    table.give(table.friend, Thing(NAME, quantity=3, bulk=20, cost_cp=150, notes="a;b\n\x0bc"))
    rows = csv_rows(table.reader)
    assert rows[-1] == ["Frode", NAME, "3", "0.2", "0.6", "1.5", "", "", "a;b\n\x0bc"]
    assert [row[6] for row in rows if row[1] == "Signet ring"] == ["Pouch"]
    cells = [cell.value for cell in xlsx_rows(table.reader)[-1]]
    assert cells == ["Frode", NAME, 3, 0.2, 0.6, 1.5, None, None, "a;b\nc"]


def test_a_name_that_looks_like_a_formula_stays_text(table):
    table.give(table.friend, *(Thing(name) for name in FORMULAS))
    assert [row[1] for row in csv_rows(table.gm)[-5:]] == [f"'{name}" for name in FORMULAS]
    cells = [(row[1].value, row[1].data_type) for row in xlsx_rows(table.gm)[-5:]]
    assert cells == [(name, "s") for name in FORMULAS]


@pytest.mark.parametrize("who", ["gm", "owner", "reader"])
def test_hidden_loot_is_only_in_the_gms_file(table, who):
    hoard = table.write(lambda scene: add_holder(scene, HolderKind.HOARD, name="Lair", hidden=True))
    table.give(hoard.id, Thing("Crown"))
    assert ("Crown" in [row[1] for row in csv_rows(getattr(table, who))]) == (who == "gm")
