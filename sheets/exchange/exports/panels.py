from campaigns.web.panels import Panel
from sheets.core.screens import SheetAlone, sheet_alone


@sheet_alone
def take_away(screen: SheetAlone) -> Panel:
    return screen.panel("exchange/exports/_take_away.html")
