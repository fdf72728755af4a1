from campaigns.web.panels import Panel
from rules.conditions import Condition, effects
from sheets.screens import SheetScreen, on_sheet


@on_sheet(55)
def conditions(screen: SheetScreen) -> Panel:
    held = screen.sheet.character.conditions
    rows = [(each, effects(each)) for each in Condition if each in held]
    return screen.panel("conditions/_held.html", "play", rows=rows)
