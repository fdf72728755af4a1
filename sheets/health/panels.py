from campaigns.web.panels import Panel
from rules import checks
from rules.damage import DamageType
from rules.exhaustion import DEADLY_LEVEL
from sheets.screens import SheetScreen, on_sheet


@on_sheet(5)
def tough_save(screen: SheetScreen) -> Panel:
    derived = screen.sheet.derived
    test = checks.tough_save(derived) if derived.vitals.tough_saves_owed else None
    return screen.panel("health/_tough_save.html", "status", test=test)


@on_sheet(60)
def exhaustion(screen: SheetScreen) -> Panel:
    level = screen.sheet.derived.exhaustion
    return screen.panel("health/_exhaustion.html", "play", exhaustion=level, most=DEADLY_LEVEL)


@on_sheet(0)
def thumb_buttons(screen: SheetScreen) -> Panel:
    return screen.panel("health/_buttons.html", "dock", dead=screen.sheet.is_dead)


@on_sheet(0)
def dialogs(screen: SheetScreen) -> Panel:
    return screen.panel("health/_dialogs.html", "dialogs", types=list(DamageType))
