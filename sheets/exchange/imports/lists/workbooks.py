"""The cells of an xlsx workbook as text."""

import io
import re
import warnings
import zipfile
from contextlib import closing
from itertools import islice
from typing import Any

from campaigns.web.sizes import MEGABYTE
from rules.phrases import Refusal
from sheets.exchange.imports.lists.numbers import coin_in

MOST_UNPACKED = 100 * MEGABYTE
MOST_COLUMNS = 100
_MOST_SHEETS = 50
_LAST_ROW = 1_048_576

Rows = list[list[str]]


def sheets_of(raw: bytes, most_filled: int) -> list[tuple[str, Rows]]:
    """Each visible sheet, up to one filled row past the limit. A lone sheet has no name."""
    try:
        with zipfile.ZipFile(io.BytesIO(raw)) as archive:
            if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED:
                raise Refusal("list.unpacks_too_big", most=MOST_UNPACKED // MEGABYTE)
        with warnings.catch_warnings(action="ignore"):
            sheets = _read(raw, most_filled)
    except Refusal:
        raise
    except Exception as error:
        # A damaged workbook can fail anywhere in zipfile, zlib, the XML parser or openpyxl.
        raise Refusal("list.bad_workbook") from error
    return [(name if len(sheets) > 1 else "", rows) for name, rows in sheets]


def _read(raw: bytes, most_filled: int) -> list[tuple[str, Rows]]:
    from openpyxl import load_workbook  # noqa: PLC0415 (megabytes that few workers need)

    with (
        closing(load_workbook(io.BytesIO(raw), read_only=True, data_only=True)) as results,
        closing(load_workbook(io.BytesIO(raw), read_only=True)) as formulas,
    ):
        pairs = list(zip(results.worksheets, formulas.worksheets, strict=True))
        if len(pairs) > _MOST_SHEETS:
            raise Refusal("list.too_many_sheets", most=_MOST_SHEETS)
        return [
            (sheet.title, _rows(sheet, twin, most_filled))
            for sheet, twin in pairs
            if sheet.sheet_state == "visible"
        ]


def _rows(results: Any, formulas: Any, most_filled: int) -> Rows:
    # Some programs state a wrong size for the sheet.
    results.reset_dimensions()
    formulas.reset_dimensions()
    rows, filled = [], 0
    for shown, typed in islice(zip(results.rows, formulas.rows, strict=True), _LAST_ROW):
        cells = [_text(*pair) for pair in islice(zip(shown, typed, strict=True), MOST_COLUMNS)]
        rows.append(cells if any(cells) else [])
        filled += any(cells)
        if filled > most_filled:
            break
    return rows


def _text(shown: Any, typed: Any) -> str:
    value = shown.value
    if value is None:
        # A formula that was never worked out must not pass for an empty cell.
        unsolved = typed.data_type == "f" and shown.data_type == "n"
        return str(typed.value) if unsolved else ""
    if isinstance(value, bool) or not isinstance(value, int | float):
        return str(value).strip()
    number = f"{value:.9f}".rstrip("0").rstrip(".")
    # A fourth decimal keeps 1.234 from reading as thousands.
    number += "0" if re.search(r"\.\d{3}$", number) else ""
    unit = coin_in(" ".join(re.findall(r'"([^"]*)"', shown.number_format or "")))
    return f"{number} {unit}".strip()
