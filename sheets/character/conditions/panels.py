from campaigns.web.panels import Panel
from rules.conditions import Condition, effects
from sheets.core.screens import SheetAlone, sheet_alone


@sheet_alone
def conditions(screen: SheetAlone) -> Panel:
    held = screen.sheet.character.conditions
    rows = [(each, effects(each)) for each in Condition if each in held]
    return screen.panel("character/conditions/_held.html", rows=rows)
