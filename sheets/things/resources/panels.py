from campaigns.web.panels import Panel
from rules import resource_dice
from rules.inventory import FREE_STORAGE
from rules.things import Kind
from sheets.core.screens import ItemScreen, SheetAlone, sheet_alone


@sheet_alone
def dice(screen: SheetAlone) -> Panel:
    things = resource_dice.in_use(screen.sheet.things)
    return screen.panel(
        "things/resources/_dice.html", dice=[(t.id, t.label, t.die) for t in things]
    )


def _goes_by_a_die(screen: ItemScreen) -> bool:
    return bool(screen.thing.die) or screen.thing.kind == Kind.AMMUNITION


def die_of_item(screen: ItemScreen) -> Panel | None:
    return _die(screen) if _goes_by_a_die(screen) else None


def offer_of_a_die(screen: ItemScreen) -> Panel | None:
    return _die(screen) if screen.can_edit and not _goes_by_a_die(screen) else None


def _die(screen: ItemScreen) -> Panel | None:
    thing = screen.thing
    if thing.kind in FREE_STORAGE:
        return None
    is_ammunition = thing.kind == Kind.AMMUNITION
    context = {
        "id": screen.holding.id,
        "can_edit": screen.can_edit,
        "thing": thing,
        "is_ammunition": is_ammunition,
        "ladder": resource_dice.ladder_of(thing)[::-1],
    }
    return Panel("things/resources/_item.html", context)
