from campaigns.access import Right
from campaigns.web.panels import Panel
from sheets.inventory.contents import Contents
from sheets.models import HolderKind
from sheets.party.rows import Line, line_of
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
    lines = _lines(screen)
    rows = screen.party.rows
    counted = [
        line for line in lines if not line.left_at and rows[line.id].kind != HolderKind.HOARD
    ]
    totals = {
        "bulk": sum(line.carrying.used.value for line in counted),
        "rations": sum(line.rations for line in counted),
        "drinks": sum(line.drinks for line in counted),
        "copper": sum(line.copper for line in counted),
    }
    context = {
        "characters": [line for line in lines if line.body],
        "totals": totals,
        "is_gm": screen.visit.has(Right.RUN),
    }
    return Panel("party/_table.html", context, "table")


@on_party(10)
def inventories(screen: Screen) -> Panel:
    holdings = screen.party.holdings(screen.visit)
    columns = [(each.label, each.route, Contents.of(each)) for each in holdings]
    return Panel("party/_inventories.html", {"columns": columns}, "below")


@on_sheet(10)
def companions(screen: SheetScreen) -> Panel | None:
    if not screen.visit.has(Right.SEE_PARTY):
        return None
    others = [line for line in _lines(screen) if line.id != screen.sheet.id]
    return Panel("party/_companions.html", {"lines": others}, "party")


@in_holder_dialog(0)
def summary(screen: HolderScreen) -> Panel:
    return Panel("party/_summary.html", {"line": line_of(screen.party, screen.holding)})


@in_holder_dialog(90)
def belongings(screen: HolderScreen) -> Panel:
    context = {"contents": Contents.of(screen.holding), "route": screen.holding.route}
    return Panel("party/_belongings.html", context)
