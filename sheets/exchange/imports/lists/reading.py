"""The lines of an item list: all of them, or a refusal that names the rows at fault."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import TypeVar

from campaigns.models import NAME_LENGTH, NOTES_LENGTH
from rules import item_names
from rules.phrases import Phrase, Refusal
from rules.search import fold
from rules.things import Kind
from sheets.core.fields import MOST_COPPER
from sheets.exchange.imports.lists import names
from sheets.exchange.imports.lists.cells import MOST_ROWS, Row, tables_in
from sheets.exchange.imports.lists.columns import Header, header_in
from sheets.exchange.imports.lists.numbers import is_blank, read_bulk, read_price
from sheets.exchange.imports.texts import cut_to, one_line, paragraphs, shortened

T = TypeVar("T")

_MOST_PROBLEMS = 5
_PIECE_AT_MOST = 4  # A figure up to a quarter of the stack's is that of one piece.
_TOTAL = re.compile(r"(grand |sub)?total|sum|summe|gesamt|gesamtsumme|insgesamt")
_SENTENCE = re.compile(r":|\.$|^\*| \S+ \S+ ")
_HEADING = re.compile(
    r"\b(weapons|armor|gear|equipment|tools|ammunition|containers|supplies|packs|items|focus"
    r"|instruments|\w*waffen|rustungen|ausrustung|werkzeuge|munition|behalter|vorrate|sonstiges)$"
)


@dataclass(frozen=True)
class Line:
    """None and empty texts stand for what the list does not say."""

    name: str
    bulk: int
    cost_cp: int | None = None
    capacity: int | None = None
    category: str = ""
    notes: str = ""


@dataclass
class ItemList:
    lines: list[Line] = field(default_factory=list)
    remarks: list[Phrase] = field(default_factory=list)


def read_item_list(raw: bytes) -> ItemList:
    reader = _Reader()
    headed = [reader.read(rows) for rows in tables_in(raw)]
    if not any(headed):
        raise Refusal("list.no_header")
    if reader.problems:
        raise _refusal(reader.problems)
    if not reader.seen:
        raise Refusal("list.no_items")
    return ItemList([line for line, _row in reader.seen.values()], reader.remarks)


def _refusal(problems: list[Phrase]) -> Refusal:
    more = len(problems) - _MOST_PROBLEMS
    rest = [Phrase("list.more_problems", count=more)] if more > 0 else []
    return Refusal("list.problems", sentences=[*problems[:_MOST_PROBLEMS], *rest])


@dataclass
class _Reader:
    seen: dict[str, tuple[Line, Row]] = field(default_factory=dict)
    remarks: list[Phrase] = field(default_factory=list)
    problems: list[Phrase] = field(default_factory=list)
    items: int = 0

    def read(self, rows: list[Row]) -> bool:
        """Whether the table has a header."""
        headers = [header_in(row.cells) for row in rows]
        last = next((at for at in reversed(range(len(rows))) if len(_texts(rows[at])) > 1), 0)
        header = None
        for at, row in enumerate(rows):
            if found := headers[at]:
                found.check()
                if found.unread and found != header:
                    self.remarks.append(Phrase("list.unread_columns", titles=found.unread))
                header = found
            elif header and not re.fullmatch(r"[-:=+ ]*", "".join(row.cells)):
                before_header = any(headers[at + 1 : at + 2])
                below = at > last and rows[last + 1].number > rows[last].number + 1
                footnote = below and bool(_SENTENCE.search(_texts(row)[0]))
                self._take(row, header, stands_apart=before_header or footnote)
        if rows and rows[0].sheet and not header:
            self.remarks.append(Phrase("list.unread_sheet", sheet=rows[0].sheet))
        return header is not None

    def _take(self, row: Row, header: Header, *, stands_apart: bool) -> None:
        if _is_no_item(row, header, stands_apart):
            text = shortened(_texts(row)[0], 60)
            self.remarks.append(Phrase("list.skipped", place=row.place, text=text))
            return
        self.items += 1
        if self.items > MOST_ROWS:
            raise Refusal("list.too_many_rows", most=MOST_ROWS)
        name = shortened(one_line(header.cell(row.cells, "name")), NAME_LENGTH)
        if names.is_money(name) or names.is_a_carrier(name):
            code = "list.money" if names.is_money(name) else "list.carrier"
            self.remarks.append(Phrase(code, place=row.place, name=name))
            return
        try:
            line = self._by_the_stack(self._line(row, header), row)
            first, first_row = self.seen.setdefault(line.name.casefold(), (line, row))
            if _figures(first) != _figures(line):
                raise Refusal("list.twice", name=line.name, other=first_row.place)
            if first_row is not row:
                self.remarks.append(Phrase("list.repeated", place=row.place, name=line.name))
        except Refusal as refusal:
            self.problems.append(Phrase("list.problem", place=row.place, problem=refusal.phrase))

    def _by_the_stack(self, line: Line, row: Row) -> Line:
        """Ammunition is kept in stacks, which a list may price by the piece or by another count."""
        entry = names.entry_for(line.name)
        if entry is None or entry.thing.kind != Kind.AMMUNITION:
            return line
        stack, counts = entry.thing, names.numbers_in(line.name)
        if line.cost_cp and stack.cost_cp:
            is_a_piece = line.cost_cp * _PIECE_AT_MOST <= stack.cost_cp
        else:
            is_a_piece = 0 < line.bulk * _PIECE_AT_MOST <= stack.bulk
        count = max(1, *map(int, counts)) if counts else 1 if is_a_piece else names.STACK
        if count == names.STACK:
            return line
        self.remarks.append(Phrase("list.stack", place=row.place, name=line.name, count=count))
        cost = line.cost_cp and min(MOST_COPPER, -(-line.cost_cp * names.STACK // count))
        return replace(line, bulk=stack.bulk, cost_cp=cost)

    def _line(self, row: Row, header: Header) -> Line:
        def cell(role: str) -> str:
            return one_line(header.cell(row.cells, role))

        def figure(role: str, read: Callable[[str], T]) -> T | None:
            try:
                return None if is_blank(cell(role)) else read(cell(role))
            except Refusal as refusal:
                text = shortened(cell(role), 40)
                raise Refusal("list.bad_cell", text=text, problem=refusal.phrase) from None

        if row.may_spill and any(map(str.strip, row.cells[header.width :])):
            raise Refusal("list.too_many_cells")
        if not cell("name") or _is_a_dash(cell("name")):
            raise Refusal("list.no_name")
        name = cut_to(NAME_LENGTH, cell("name"), self.remarks)
        bulk = figure("bulk", read_bulk)
        if bulk is None:
            if not _is_a_dash(cell("bulk")):
                raise Refusal("list.no_bulk", name=name)
            self.remarks.append(Phrase("list.dash", place=row.place, name=name))
        return Line(
            name,
            bulk or 0,
            figure("cost", lambda price: read_price(price, header.coin)),
            figure("capacity", read_bulk) or None,
            cut_to(NAME_LENGTH, cell("category"), self.remarks),
            cut_to(NOTES_LENGTH, paragraphs(header.cell(row.cells, "notes")), self.remarks),
        )


def _figures(line: Line) -> tuple[int | None, ...]:
    return line.bulk, line.cost_cp, line.capacity


def _is_a_dash(text: str) -> bool:
    return bool(re.fullmatch("[-–—−]+", text))


def _texts(row: Row) -> list[str]:
    return [one_line(cell) for cell in row.cells if cell.strip()]


def _is_no_item(row: Row, header: Header, stands_apart: bool) -> bool:
    """A total, a heading or a comment. Any other row without a bulk is a mistake."""
    first, *others = _texts(row)
    words = fold(first[:NAME_LENGTH])
    name, bulk = (header.cell(row.cells, role) for role in ("name", "bulk"))
    if _TOTAL.fullmatch(words) or (_is_a_dash(name or first) and _is_a_dash(bulk or name)):
        return True
    if first.startswith("#") and not header.cell(row.cells, "bulk"):
        return True
    if others or (item_names.by_name(words) and not words.endswith("focus")):
        return False
    return stands_apart or first.endswith(":") or bool(_HEADING.search(words))
