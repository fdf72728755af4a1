import io
import zipfile
from datetime import date

import pytest
from openpyxl import load_workbook

from campaigns.wording import word
from rules.phrases import Refusal
from sheets.exchange.imports.lists.numbers import read_bulk, read_price
from sheets.exchange.imports.lists.reading import Line, read_item_list
from tests.exchange.imports.files import workbook

CLEAN = [Line("Öl", 20, 25), Line("Flöte", 100, 150_000)]
GERMAN = "Gegenstand;Bulk;Preis\r\nÖl;0,2;2,5 Silber\r\nFlöte;1;1'500 Gold\r\n"
ROWS = [("Name", "Bulk", "Cost"), ("Öl", 0.2, 0.25), ("Flöte", 1, 1500)]


def refusal(content):
    with pytest.raises(Refusal) as caught:
        read_item_list(content.encode() if isinstance(content, str) else content)
    return word(caught.value.phrase)


@pytest.mark.parametrize(
    "content",
    [
        *(GERMAN.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-be", "cp1252")),
        'Name,Bulk,Cost\nÖl,1/5,25 cp\nFlöte,"S, 1","1,500 gp"'.encode(),
        "Unsere Liste, Stand Mai\n\nKOSTEN\tSLOTS\tITEM\n"
        "2 sp 5 cp\t.2\tÖl\n\t\t\n1500\t1\tFlöte".encode(),
        "sep=;\rItem name;Price (sp);Bulk\rÖl;2,5;T\rWaffen;;\rFlöte;15.000;S\rTotal;;1,2".encode(),
        "```\n| Name | Bulk | Cost |\n|---|---|---|\n"
        "| Öl | ⅕ | 25 cp |\n| Flöte | 1 | 150 pp |\n```".encode(),
        "Name   Bulk   Cost\nO\u0308l   0.200   25\xa0cp\n"
        "Flöte   1 slot   1\u202f500 gp\n\nSource: us".encode(),
        workbook(ROWS),
        workbook([("Read me",)], [("Our list",), (), *((None, *row) for row in ROWS)]),
        workbook(ROWS[:2], [ROWS[0], ROWS[2]]),
    ],
    ids=lambda content: str(len(content)) if content[:2] != b"PK" else "xlsx",
)
def test_a_list_reads_the_same_however_it_was_saved(content):
    assert read_item_list(content).lines == CLEAN


def test_capacity_category_and_notes_are_read_and_other_columns_are_named():
    found = read_item_list(
        b'Notizen,Weight,Name,Typ,Bulk,Capacity\n"a\nb",9,Box,Bags,-,2\n,1,Peg,,1,0'
    )
    assert found.lines == [Line("Box", 0, None, 200, "Bags", "a\nb"), Line("Peg", 100)]
    assert word(found.remarks[0]) == "Columns that are not read: Weight."


@pytest.mark.parametrize(
    ("text", "hundredths"),
    [("1½", 150), ("1 1/2", 150), ("XL, 6", 600), ("2 (M)", 200), ("2E-01", 20), ('="1/5"', 20)],
)
def test_bulk_is_read_in_its_usual_spellings(text, hundredths):
    assert read_bulk(text) == hundredths


@pytest.mark.parametrize(
    ("text", "copper"),
    [
        ("1.500,50 GM", 150_050),
        ("15.- Gold", 1500),
        ("5 Goldmünzen", 500),
        ("gp 3", 300),
        ("1/2 sp", 5),
    ],
)
def test_a_price_is_read_in_its_usual_spellings(text, copper):
    assert read_price(text, "gp") == copper


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ('Rope,"1,500",', "thousands or decimals"),
        ("Rope,1/3,", "exact to a hundredth"),
        ("Rope,01. Mai,", "This is a date"),
        ("Rope,-1,", "Write a bulk"),
        ("Rope,,", "Rope has no bulk"),
        ("Moon lantern", "has no bulk"),
        (",1,", "name is missing"),
        ("Rope,0,2,1 gp", "more cells than the header"),
        ("Rope,1,5-10 gp", "Write a price"),
        ("Rope,1,5 EUR", "Write a price"),
        ("Rope,1,0.5 cp", "whole copper"),
        ("torch,2,", "other figures too (Row 2)"),
        ('"Rope,1,\nSack,1,', "quotation mark"),
    ],
)
def test_an_ambiguous_row_is_refused_with_its_number_and_cause(row, cause):
    message = refusal(f"Name,Bulk,Cost\nTorch,1,\n\n{row}")
    assert message.startswith("Row 4: ") and cause in message


def test_a_workbooks_numbers_dates_and_formulas_are_not_misread():
    assert "This is a date" in refusal(workbook([ROWS[0], ("Torch", date(2025, 5, 1))]))
    assert "whole copper" in refusal(workbook([ROWS[0], ("Torch", 1, 1.234)]))
    assert "=1+1" in refusal(workbook([ROWS[0], ("Torch", 1, "=1+1")]))
    book = load_workbook(io.BytesIO(workbook([ROWS[0], ("Torch", 0.1 + 0.2, 5)])))
    book.active["C2"].number_format = '0 "sp"'
    book.save(file := io.BytesIO())
    assert read_item_list(file.getvalue()).lines == [Line("Torch", 30, 50)]


@pytest.mark.slow
def test_five_thousand_rows_are_read_and_one_more_is_refused():
    rows = "Name,Bulk\n" + "".join(f"Thing {number},1\n" for number in range(5000))
    assert len(read_item_list(rows.encode()).lines) == 5000
    assert "more than 5000 rows" in refusal(rows + "Last,1")


def test_a_workbook_that_unpacks_past_the_limit_is_refused():
    with zipfile.ZipFile(
        file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1
    ) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(100 * 2**20 + 1))
    assert "more than 100 MB" in refusal(file.getvalue())


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b" \n", "is empty"),
        (b"Torch,1\n", "No header row"),
        (b"Name,Bulk\n", "no items"),
        (b"Name,Bulk,Slots\nTorch,1,2", "Bulk, Slots"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x81", "cannot be read"),
        (workbook(ROWS)[:-40], "no readable xlsx"),
        (b"x" * (10 * 2**20 + 1), "larger than 10 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_list_is_refused_with_its_cause(content, cause):
    assert cause in refusal(content)


def test_a_total_is_the_bulk_only_where_there_is_no_plain_one():
    (line,) = read_item_list(b"Item,Total Bulk,Bulk\nTorch,10,1").lines
    assert line.bulk == 100


def test_a_row_of_dashes_is_no_item_whatever_stands_beside_it():
    lines = read_item_list("Name,Bulk,Page\nPeg,1,3\n—,—,4".encode()).lines
    assert [line.name for line in lines] == ["Peg"]
