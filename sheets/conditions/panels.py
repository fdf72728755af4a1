from campaigns.web.panels import Panel
from rules.conditions import Condition, effects
from sheets.screens import SheetAlone, on_sheet, sheet_alone


@on_sheet(55)
@sheet_alone
def conditions(screen: SheetAlone) -> Panel:
    held = screen.sheet.character.conditions
    rows = [(each, effects(each)) for each in Condition if each in held]
    return screen.panel("conditions/_held.html", "play", rows=rows)
