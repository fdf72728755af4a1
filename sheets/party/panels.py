from campaigns.access import Right
from campaigns.web.panels import Panel
from sheets.holdings import Sheet
from sheets.inventory.contents import Contents
from sheets.models import Attendance
from sheets.party.rows import Line, line_of, totals_of
from sheets.screens import (
    HolderScreen,
    Screen,
    SheetScreen,
    in_holder_dialog,
    on_party,
    on_sheet,
)


def _lines(screen: Screen) -> list[Line]:
    return [line_of(screen.party, holding) for holding in screen.party.holdings(screen.visit)]


@on_party(10)
def table(screen: Screen) -> Panel:
    context = {
        "characters": [line_of(screen.party, each) for each in screen.party.sheets(screen.visit)],
        "totals": totals_of(screen.party),
        "is_gm": screen.visit.has(Right.RUN),
    }
    return Panel("party/_table.html", context, "table")


@on_party(10)
def inventories(screen: Screen) -> Panel:
    holdings = screen.party.holdings(screen.visit)
    columns = [
        (each.label, each.route, each.row.hidden, each.row.left_at, Contents.of(each))
        for each in holdings
    ]
    return Panel("party/_inventories.html", {"columns": columns}, "below")


@on_sheet(10)
def companions(screen: SheetScreen) -> Panel | None:
    if not screen.visit.has(Right.SEE_PARTY):
        return None
    others = [line for line in _lines(screen) if line.id != screen.sheet.id]
    context = {"lines": others, "can_play": screen.visit.has(Right.PLAY)}
    return Panel("party/_companions.html", context, "party")


@in_holder_dialog(0)
def summary(screen: HolderScreen) -> Panel:
    return Panel("party/_summary.html", {"line": line_of(screen.party, screen.holding)})


@in_holder_dialog(80)
def attendance(screen: HolderScreen) -> Panel | None:
    sheet = screen.holding
    if not isinstance(sheet, Sheet) or not screen.can_edit:
        return None
    context = {"id": sheet.id, "now": sheet.record.attendance, "choices": list(Attendance)}
    return Panel("party/_attendance.html", context)


@in_holder_dialog(90)
def belongings(screen: HolderScreen) -> Panel:
    context = {"contents": Contents.of(screen.holding), "route": screen.holding.route}
    return Panel("party/_belongings.html", context)
