from campaigns.access import Right
from campaigns.web.panels import Panel
from sheets.core.screens import HolderScreen, Screen
from sheets.core.summaries import line_of
from sheets.models import HolderKind


def shared(screen: Screen) -> Panel:
    holdings = [each for each in screen.party.holdings(screen.visit) if each.row.shared]
    context = {
        "lines": [line_of(screen.party, each) for each in holdings],
        "can_play": screen.visit.has(Right.PLAY),
    }
    return Panel("things/stores/_shared.html", context)


def summary(screen: HolderScreen) -> Panel:
    return Panel("core/summaries/_summary.html", {"line": line_of(screen.party, screen.holding)})


def keeping(screen: HolderScreen) -> Panel | None:
    row = screen.holding.row
    needs = Right.RUN if row.kind == HolderKind.HOARD else Right.PLAY
    if row.kind in (HolderKind.CHARACTER, HolderKind.PILE) or not screen.visit.has(needs):
        return None
    context = {"id": row.id, "left_at": row.left_at, "hidden": row.hidden}
    return Panel("things/stores/_keeping.html", context)
