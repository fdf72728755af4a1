from campaigns.access import Need
from campaigns.web.panels import Panel
from rules.resource_dice import refill_targets
from rules.things import Kind
from sheets.core import reach
from sheets.core.screens import ItemScreen


def services(screen: ItemScreen) -> Panel | None:
    thing = screen.thing
    if thing.kind == Kind.COIN or not reach.may(screen.visit, screen.holding, Need.EDIT):
        return None
    return Panel("things/shop/_services.html", {"id": screen.holding.id, "thing": thing})


def refill(screen: ItemScreen) -> Panel | None:
    thing = screen.thing
    if thing.die and refill_targets(thing) and reach.may(screen.visit, screen.holding, Need.EDIT):
        return Panel("things/shop/_to_refill.html", {"id": screen.holding.id, "thing": thing})
    return None
