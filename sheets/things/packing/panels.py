from campaigns.access import Need
from campaigns.web.panels import Panel
from sheets.core import reach
from sheets.core.screens import HolderScreen


def offer(screen: HolderScreen) -> Panel:
    holding = screen.holding
    room = holding.carrying.room or 0
    over = -room if room < 0 and reach.may(screen.visit, holding, Need.EDIT) else 0
    return Panel("things/packing/_offer.html", {"id": holding.id, "over": over})
