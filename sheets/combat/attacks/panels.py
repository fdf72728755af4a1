from campaigns.web.panels import Panel
from rules import checks
from rules.attacks import attacks_of, carried_weapons
from rules.forcing import forces_of
from sheets.combat.attacks import arming
from sheets.combat.encounters.panels import has_targets
from sheets.core.screens import ItemScreen, SheetScreen


def attacks(screen: SheetScreen) -> Panel:
    derived = screen.sheet.derived
    return screen.panel(
        "combat/attacks/_attacks.html",
        attacks=[] if screen.sheet.row.helpless else attacks_of(derived),
        aims=has_targets(screen),
        forces=forces_of(derived),
        barred=checks.barred_by(derived),
        carried=[(thing.id, thing.label) for thing in carried_weapons(derived)],
    )


def figures(screen: ItemScreen) -> Panel | None:
    thing = screen.thing
    weapon, armor = arming.can_be_weapon(thing), arming.can_be_armor(thing)
    if not screen.can_edit or not (weapon or armor):
        return None
    context = {"id": screen.holding.id, "thing": thing, "weapon": weapon, "armor": armor}
    return Panel("combat/attacks/_in_item.html", context)
