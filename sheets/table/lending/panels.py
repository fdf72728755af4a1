from campaigns.access import Need
from campaigns.web.panels import Panel
from sheets.core.screens import SheetScreen


def loan(screen: SheetScreen) -> Panel:
    row = screen.sheet.row
    owns = screen.visit.may(Need.OWN, row)
    return screen.panel("table/lending/_loan.html", owns=owns, lent=bool(row.borrower_id))
