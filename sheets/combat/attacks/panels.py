from campaigns.web.panels import Panel
from sheets.combat.attacks import arming
from sheets.core.screens import ItemScreen


def figures(screen: ItemScreen) -> Panel | None:
    thing = screen.thing
    weapon, armor = arming.can_be_weapon(thing), arming.can_be_armor(thing)
    if not screen.can_edit or not (weapon or armor):
        return None
    context = {"id": screen.holding.id, "thing": thing, "weapon": weapon, "armor": armor}
    return Panel("combat/attacks/_in_item.html", context)
