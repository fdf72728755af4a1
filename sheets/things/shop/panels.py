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
    can_refill = bool(thing.die and refill_targets(thing))
    context = {"id": screen.holding.id, "thing": thing, "can_refill": can_refill}
    return Panel("things/shop/_services.html", context)
