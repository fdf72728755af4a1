from campaigns.access import Need
from campaigns.web.panels import Panel
from rules import checks, damage
from rules.exhaustion import DEADLY_LEVEL
from sheets.holdings import Sheet
from sheets.screens import (
    HolderScreen,
    ItemScreen,
    SheetAlone,
    in_holder_dialog,
    in_item_dialog,
    on_sheet,
    sheet_alone,
)


@on_sheet(5)
@sheet_alone
def tough_save(screen: SheetAlone) -> Panel:
    derived = screen.sheet.derived
    test = checks.tough_save(derived) if derived.vitals.tough_saves_owed else None
    return screen.panel("health/_tough_save.html", "status", test=test)


@on_sheet(60)
@sheet_alone
def exhaustion(screen: SheetAlone) -> Panel:
    level = screen.sheet.derived.exhaustion
    return screen.panel("health/_exhaustion.html", "play", exhaustion=level, most=DEADLY_LEVEL)


@on_sheet(0)
@sheet_alone
def thumb_buttons(screen: SheetAlone) -> Panel:
    return screen.panel("health/_buttons.html", "dock", dead=screen.sheet.is_dead)


@on_sheet(0)
@sheet_alone
def dialogs(screen: SheetAlone) -> Panel:
    types = damage.types_that_matter(screen.sheet.derived)
    return screen.panel("health/_dialogs.html", "dialogs", types=types)


@in_holder_dialog(20)
def help_them(screen: HolderScreen) -> Panel | None:
    sheet = screen.holding
    if not isinstance(sheet, Sheet) or sheet.is_dead or not screen.visit.may(Need.HELP, sheet.row):
        return None
    return Panel("health/_help.html", {"id": sheet.id})


@in_item_dialog(10)
def potion(screen: ItemScreen) -> Panel | None:
    holding, thing = screen.holding, screen.thing
    if not thing.healing or not screen.visit.may(Need.TAKE, holding.row):
        return None
    patients = [each for each in screen.party.sheets(screen.visit, Need.HELP) if not each.is_dead]
    context = {
        "id": holding.id,
        "thing": thing,
        "drinks": any(each is holding for each in patients),
        "others": [
            (each.id, each.label, each.character.vitals.hp, each.derived.max_hp.value)
            for each in patients
            if each is not holding and each.takes_part
        ],
    }
    return Panel("health/_potion.html", context)
