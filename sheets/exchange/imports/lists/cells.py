"""A file's rows of text, whether it is a workbook, a CSV file or pasted cells."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

from rules.phrases import Phrase, Refusal
from sheets.exchange.decoding import MOST_BYTES, check_size, decode
from sheets.exchange.imports.lists.columns import header_in
from sheets.exchange.imports.lists.workbooks import MOST_COLUMNS, sheets_of

MOST_ROWS = 5000
# Titles, headings and empty rows come on top of the items.
_MOST_FILLED = 2 * MOST_ROWS
_HEADER_WITHIN = 20_000  # characters
_SEPARATORS = ("\t", ";", ",", "|")
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"

csv.field_size_limit(MOST_BYTES)


@dataclass(frozen=True)
class Row:
    number: int
    cells: list[str]
    sheet: str = ""
    may_spill: bool = False  # a separator within a value may have made two cells of it

    @property
    def place(self) -> Phrase:
        if self.sheet:
            return Phrase("list.sheet_row", sheet=self.sheet, row=self.number)
        return Phrase("list.row", row=self.number)


def tables_in(raw: bytes) -> list[list[Row]]:
    """The filled rows of each sheet."""
    check_size(raw, MOST_BYTES)
    if raw.startswith(_OLD_OFFICE):
        raise Refusal("list.bad_workbook")
    if raw.startswith(b"PK\x03\x04"):
        return [_filled(rows, name) for name, rows in sheets_of(raw, _MOST_FILLED)]
    return [_text_rows(decode(raw))]


def _filled(rows: Iterable[list[str]], sheet: str = "", may_spill: bool = False) -> list[Row]:
    filled = (
        Row(number, cells[:MOST_COLUMNS], sheet, may_spill)
        for number, cells in enumerate(rows, start=1)
        if "".join(cells).strip()
    )
    found = list(islice(filled, _MOST_FILLED + 1))
    if len(found) > _MOST_FILLED:
        raise Refusal("list.too_many_rows", most=MOST_ROWS)
    return found


def _text_rows(text: str) -> list[Row]:
    separator = _separator(text)
    if not separator:
        # Columns that are lined up with spaces.
        text = re.sub(" {2,}", "\t", text)
        separator = _separator(text)
    if not separator:
        raise Refusal("list.no_header")
    return _filled(_split(text, separator), may_spill=separator != "\t")


def _separator(text: str) -> str:
    """The one that makes a header of some row near the top."""
    for separator in _SEPARATORS:
        top = io.StringIO(text.lstrip()[:_HEADER_WITHIN], newline=None)
        if any(map(header_in, csv.reader(top, delimiter=separator, skipinitialspace=True))):
            return separator
    return ""


def _split(text: str, separator: str) -> Iterator[list[str]]:
    padded = re.compile(rf'" +(?={re.escape(separator)}|\r|$)', re.MULTILINE)
    source = io.StringIO(padded.sub('"', text), newline=None)
    rows = csv.reader(source, delimiter=separator, skipinitialspace=True, strict=True)
    read = 0
    try:
        for cells in rows:
            read += 1
            yield cells
    except csv.Error:
        if separator not in "\t|":
            raise Refusal("list.open_quote", row=read + 1) from None
        # A web page's cells are not quoted, so a quote in them is part of the text.
        source.seek(0)
        yield from islice(
            csv.reader(source, delimiter=separator, quoting=csv.QUOTE_NONE), read, None
        )
