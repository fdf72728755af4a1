from campaigns.access import Need
from campaigns.web.panels import Panel
from rules import checks, damage
from rules.exhaustion import DEADLY_LEVEL
from rules.magic_items import is_potion
from sheets.core.holdings import Sheet
from sheets.core.screens import (
    HolderScreen,
    ItemScreen,
    SheetAlone,
    sheet_alone,
)
from sheets.vitals.health.actions import softening
from sheets.vitals.health.aid import patients_for


@sheet_alone
def tough_save(screen: SheetAlone) -> Panel:
    derived = screen.sheet.derived
    test = checks.tough_save(derived) if derived.vitals.tough_saves_owed else None
    return screen.panel(
        "vitals/health/_tough_save.html",
        test=test,
        more=max(0, derived.vitals.tough_saves_owed - 1),
    )


@sheet_alone
def exhaustion(screen: SheetAlone) -> Panel:
    level = screen.sheet.derived.exhaustion
    return screen.panel("vitals/health/_exhaustion.html", exhaustion=level, most=DEADLY_LEVEL)


@sheet_alone
def thumb_buttons(screen: SheetAlone) -> Panel:
    return screen.panel("vitals/health/_buttons.html", dead=screen.sheet.is_dead)


@sheet_alone
def dialogs(screen: SheetAlone) -> Panel:
    types = damage.types_that_matter(screen.sheet.derived)
    chips = softening(screen.sheet.derived)
    return screen.panel("vitals/health/_dialogs.html", types=types, chips=chips)


def help_them(screen: HolderScreen) -> Panel | None:
    sheet = screen.holding
    if not isinstance(sheet, Sheet) or sheet.is_dead or not screen.visit.may(Need.HELP, sheet.row):
        return None
    return Panel("vitals/health/_help.html", {"id": sheet.id})


def potion(screen: ItemScreen) -> Panel | None:
    holding, thing = screen.holding, screen.thing
    if not is_potion(thing) or not screen.visit.may(Need.TAKE, holding.row):
        return None
    owner = holding if isinstance(holding, Sheet) and not holding.is_dead else None
    context = {
        "id": holding.id,
        "thing": thing,
        "drinks": owner and not owner.derived.has("cannot_act"),
        "others": [
            (each.id, each.monogram, each.label, *each.derived.hit_points)
            for each in patients_for(screen.visit, screen.party)
            if each is not holding and each.takes_part
        ],
    }
    return Panel("vitals/health/_potion.html", context)
