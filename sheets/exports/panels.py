from campaigns.web.panels import Panel
from sheets.screens import SheetScreen, on_sheet


@on_sheet(90)
def take_away(screen: SheetScreen) -> Panel:
    return screen.panel("exports/_take_away.html", "sheet")
