"""What a player says about the Play tab: what is pinned or hidden, and what a feature takes."""

from rules import turn_layout
from rules.turn_layout import Mark
from rules.turn_options import Cost, Option, cost_key, options_of
from sheets.combat.spells.book import book_of
from sheets.core.holdings import Sheet


def every_option(sheet: Sheet) -> list[Option]:
    return options_of(sheet.derived, book_of(sheet.id), sheet.record.turn_marks)


def set_mark(sheet: Sheet, key: str, mark: Mark | Cost | None) -> None:
    marks = sheet.record.turn_marks
    if marks.get(key) != mark:
        costs = (cost_key(each.name) for each in sheet.character.features)
        present = [*costs, *(each.key for each in every_option(sheet))]
        sheet.record.store({"turn_marks": turn_layout.marked(marks, key, mark, present)})


def cost_given(sheet: Sheet, feature_name: str) -> Cost | None:
    given = sheet.record.turn_marks.get(cost_key(feature_name))
    return next((each for each in Cost if each == given), None)


def give_cost(sheet: Sheet, feature_name: str, cost: Cost | None) -> None:
    set_mark(sheet, cost_key(feature_name), cost)
