from campaigns.access import Need
from campaigns.web.panels import Panel
from rules.resource_dice import refill_targets
from rules.things import Kind
from sheets.inventory import reach
from sheets.screens import ItemScreen, in_item_dialog


@in_item_dialog(70)
def services(screen: ItemScreen) -> Panel | None:
    thing = screen.thing
    if thing.kind == Kind.COIN or not reach.may(screen.visit, screen.holding, Need.EDIT):
        return None
    can_refill = bool(thing.die and refill_targets(thing))
    context = {"id": screen.holding.id, "thing": thing, "can_refill": can_refill}
    return Panel("shop/_services.html", context)
