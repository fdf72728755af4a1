"""What a player says that a feature or an attack of their own takes. It is kept by name."""

from rules import turn_layout
from rules.turn_options import Cost, attack_key, cost_key
from sheets.core.holdings import Sheet


def cost_keys(sheet: Sheet) -> list[str]:
    features = (each.name for each in sheet.character.features)
    attacks = (attack_key(each.name) for each in sheet.character.attacks)
    return [cost_key(name) for name in (*features, *attacks)]


def cost_given(sheet: Sheet, name: str) -> Cost | None:
    given = sheet.record.turn_marks.get(cost_key(name))
    return next((each for each in Cost if each == given), None)


def give_cost(sheet: Sheet, name: str, cost: Cost | None, *, former: str = "") -> None:
    """`former` is the name that it had until now. Of too many marks, the oldest go."""
    if former not in ("", name):
        give_cost(sheet, former, None)
    key, marks = cost_key(name), sheet.record.turn_marks
    if marks.get(key) != cost:
        kept = [*cost_keys(sheet), *reversed(marks)]
        sheet.record.store({"turn_marks": turn_layout.marked(marks, key, cost, kept)})
