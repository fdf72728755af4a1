"""What a player says about the Play tab: what is pinned or hidden."""

from rules import turn_layout
from rules.turn_layout import Mark
from rules.turn_options import Option, options_of
from sheets.combat.spells.book import book_of
from sheets.core.holdings import Sheet
from sheets.core.turn_costs import cost_keys


def every_option(sheet: Sheet) -> list[Option]:
    return options_of(sheet.derived, book_of(sheet.id), sheet.record.turn_marks)


def set_mark(sheet: Sheet, key: str, mark: Mark | None, options: list[Option]) -> None:
    """`options` are all of the sheet's: when the marks are too many, only theirs are kept."""
    present = [*cost_keys(sheet), *(each.key for each in options)]
    marks = turn_layout.marked(sheet.record.turn_marks, key, mark, present)
    sheet.record.store({"turn_marks": marks})
