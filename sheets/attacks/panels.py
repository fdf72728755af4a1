from campaigns.web.panels import Panel
from rules import checks
from rules.attacks import attacks_of, carried_weapons
from sheets.attacks import arming
from sheets.screens import (
    ItemScreen,
    SheetAlone,
    in_item_dialog,
    on_sheet,
    sheet_alone,
)


@on_sheet(30)
@sheet_alone
def attacks(screen: SheetAlone) -> Panel:
    derived = screen.sheet.derived
    return screen.panel(
        "attacks/_attacks.html",
        "play",
        attacks=[] if screen.sheet.row.helpless else attacks_of(derived),
        barred=checks.barred_by(derived),
        carried=[(thing.id, thing.label) for thing in carried_weapons(derived)],
    )


@in_item_dialog(60)
def figures(screen: ItemScreen) -> Panel | None:
    thing = screen.thing
    weapon, armor = arming.can_be_weapon(thing), arming.can_be_armor(thing)
    if not screen.can_edit or not (weapon or armor):
        return None
    context = {"id": screen.holding.id, "thing": thing, "weapon": weapon, "armor": armor}
    return Panel("attacks/_in_item.html", context)
