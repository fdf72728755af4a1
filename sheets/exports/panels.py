from campaigns.web.panels import Panel
from sheets.screens import SheetAlone, on_sheet, sheet_alone


@on_sheet(90)
@sheet_alone
def take_away(screen: SheetAlone) -> Panel:
    return screen.panel("exports/_take_away.html", "sheet")
