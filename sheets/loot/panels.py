from campaigns.access import Need, Right
from campaigns.web.panels import Panel
from rules import coins
from sheets.inventory import reach
from sheets.screens import HolderScreen, Screen, in_holder_dialog, on_party, on_store


@on_party(40)
def tool(screen: Screen) -> Panel | None:
    return Panel("loot/_tool.html", {}, "tools") if screen.visit.has(Right.RUN) else None


@on_store(10)
@in_holder_dialog(30)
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
    return Panel("loot/_sharing.html", context, "head")
