from campaigns.access import Need
from campaigns.web.panels import Panel
from rules import coins, supplies
from rules.inventory import PURSE, RATION_BOX
from rules.supplies import SKIN_DRINKS
from sheets.core.screens import SheetScreen

PURSE_PIPS = 5


def storage(screen: SheetScreen) -> Panel:
    sheet = screen.sheet
    purse = coins.purse(sheet.things)
    boxed = min(supplies.loose_rations(sheet.things), RATION_BOX)
    count = sum(purse.values())
    return screen.panel(
        "things/supplies/_storage.html",
        can_open=screen.visit.may(Need.TAKE, sheet.row),
        boxed=boxed,
        more_rations=supplies.rations(sheet.things) - boxed,
        water=sheet.character.water,
        more_drinks=supplies.drinks(sheet.things),
        purse=list(purse.items()),
        coins=count,
        purse_pips=-(-count * PURSE_PIPS // PURSE),
        sizes={"box": RATION_BOX, "skin": SKIN_DRINKS, "purse": PURSE, "pips": PURSE_PIPS},
    )
