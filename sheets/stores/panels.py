from campaigns.access import Right
from campaigns.web.panels import Panel
from sheets.models import HolderKind
from sheets.party.rows import line_of
from sheets.screens import HolderScreen, Screen, in_holder_dialog, on_party, on_store


@on_party(20)
def shared(screen: Screen) -> Panel:
    holdings = [each for each in screen.party.holdings(screen.visit) if each.row.shared]
    context = {
        "lines": [line_of(screen.party, each) for each in holdings],
        "can_play": screen.visit.has(Right.PLAY),
    }
    return Panel("stores/_shared.html", context, "side")


@on_store(0)
def summary(screen: HolderScreen) -> Panel:
    return Panel("party/_summary.html", {"line": line_of(screen.party, screen.holding)}, "head")


@on_store(20)
@in_holder_dialog(80)
def keeping(screen: HolderScreen) -> Panel | None:
    row = screen.holding.row
    needs = Right.RUN if row.kind == HolderKind.HOARD else Right.PLAY
    if row.kind in (HolderKind.CHARACTER, HolderKind.PILE) or not screen.visit.has(needs):
        return None
    context = {"id": row.id, "left_at": row.left_at, "hidden": row.hidden}
    return Panel("stores/_keeping.html", context, "head")
