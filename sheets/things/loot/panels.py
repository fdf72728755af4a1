from campaigns.access import Need, Right
from campaigns.web.panels import Panel
from rules import coins
from sheets.core import reach
from sheets.core.screens import HolderScreen, Screen


def tool(screen: Screen) -> Panel | None:
    return Panel("things/loot/_tool.html", {}) if screen.visit.has(Right.RUN) else None


def sharing(screen: HolderScreen) -> Panel | None:
    holding = screen.holding
    if not holding.row.shared:
        return None
    in_reach = reach.may(screen.visit, holding, Need.TAKE)
    context = {
        "id": holding.id,
        "hidden": holding.row.hidden,
        "copper": coins.worth(coins.all_coins(holding.things)) if in_reach else 0,
    }
    return Panel("things/loot/_sharing.html", context)
