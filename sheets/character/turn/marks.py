"""What a player says about the Play tab: what is pinned or hidden, and what a feature takes."""

from rules import turn_layout
from rules.turn_layout import Mark
from rules.turn_options import Cost, Option, cost_key, options_of
from sheets.combat.spells.book import book_of
from sheets.core.holdings import Sheet


def every_option(sheet: Sheet) -> list[Option]:
    return options_of(sheet.derived, book_of(sheet.id), sheet.record.turn_marks)


def set_mark(sheet: Sheet, key: str, mark: Mark | Cost | None, options: list[Option]) -> None:
    """`options` are all of the sheet's: when the marks are too many, only theirs are kept."""
    costs = (cost_key(each.name) for each in sheet.character.features)
    present = [*costs, *(each.key for each in options)]
    marks = turn_layout.marked(sheet.record.turn_marks, key, mark, present)
    sheet.record.store({"turn_marks": marks})


def cost_given(sheet: Sheet, feature_name: str) -> Cost | None:
    given = sheet.record.turn_marks.get(cost_key(feature_name))
    return next((each for each in Cost if each == given), None)


def give_cost(sheet: Sheet, feature_name: str, cost: Cost | None) -> None:
    key = cost_key(feature_name)
    if sheet.record.turn_marks.get(key) != cost:
        set_mark(sheet, key, cost, every_option(sheet))
