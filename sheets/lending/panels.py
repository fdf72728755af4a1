from campaigns.access import Need
from campaigns.web.panels import Panel
from sheets.screens import SheetScreen, on_sheet


@on_sheet(95)
def loan(screen: SheetScreen) -> Panel:
    row = screen.sheet.row
    owns = screen.visit.may(Need.OWN, row)
    return screen.panel("lending/_loan.html", "sheet", owns=owns, lent=bool(row.borrower_id))
