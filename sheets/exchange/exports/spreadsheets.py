"""The party's inventory as CSV and xlsx, in the reader's language."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from decimal import Decimal

from django.utils.translation import gettext as _

from campaigns.wording import word
from rules.things import Thing
from sheets.core.holdings import Holding

Cell = str | int | Decimal | None

_WIDTHS = (22, 32, 10, 10, 14, 14, 22, 8, 50)
_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r]")
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def inventory_rows(holdings: Sequence[Holding]) -> list[list[Cell]]:
    head: list[Cell] = [_("Holder"), _("Item"), _("Quantity"), "Bulk", _("Bulk of the stack")]
    head += [_("Price (gp)"), _("Container"), _("Die"), _("Notes")]
    return [head, *(row for each in holdings for row in _rows(_name(each), each.things, ""))]


def _name(holding: Holding) -> str:
    """A file may be passed on, so it says what the players do not know of."""
    name = word(holding.label)
    return _("%(name)s (hidden)") % {"name": name} if holding.row.hidden else name


def _rows(holder: str, things: Sequence[Thing], container: str) -> Iterator[list[Cell]]:
    for thing in things:
        name = word(thing.label)
        price = None if thing.cost_cp is None else _hundredths(thing.cost_cp)
        bulks = _hundredths(thing.bulk), _hundredths(thing.bulk * thing.quantity)
        yield [holder, name, thing.quantity, *bulks, price, container, thing.die, thing.notes]
        yield from _rows(holder, thing.contents, name)


def _hundredths(count: int) -> Decimal:
    return Decimal(count) / 100


def as_csv(rows: Sequence[Sequence[Cell]]) -> bytes:
    """With a byte order mark, or Excel garbles umlauts."""
    file = io.StringIO()
    # Quoted text stays in one cell for a program that splits at semicolons too.
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([_as_text(cell) for cell in row] for row in rows)
    return file.getvalue().encode("utf-8-sig")


def _as_text(cell: Cell) -> Cell:
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell


def as_xlsx(rows: Sequence[Sequence[Cell]]) -> bytes:
    from openpyxl import Workbook, styles, utils  # noqa: PLC0415 (megabytes that few workers need)

    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title = _("Inventory")
    for line, row in enumerate(rows, start=1):
        for column, value in enumerate(row, start=1):
            cell = sheet.cell(line, column)
            if isinstance(value, str) and value:
                cell.value = _NOT_IN_XML.sub("", value)
                # Else a leading = makes a formula, at once or when someone edits the cell.
                cell.data_type, cell.quotePrefix = "s", bool(_FORMULA.match(value))
            elif value != "":
                cell.value = value
    for column, width in enumerate(_WIDTHS, start=1):
        sheet.column_dimensions[utils.get_column_letter(column)].width = width
        sheet.cell(1, column).font = styles.Font(bold=True)
    sheet.freeze_panes = "A2"
    sheet.auto_filter.ref = sheet.dimensions
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
