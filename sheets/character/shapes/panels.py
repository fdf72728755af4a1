from campaigns.web.panels import Panel
from rules import features, shapes, sorcery
from rules.spell_slots import pools
from sheets.core.screens import SheetAlone, sheet_alone
from sheets.models import Attendance


@sheet_alone
def form(screen: SheetAlone) -> Panel:
    sheet = screen.sheet
    waiting = shapes.awaiting(sheet.derived)
    return screen.panel(
        "character/shapes/_form.html",
        form=sheet.derived.form,
        traits=shapes.traits_of(sheet.derived.form.beast) if sheet.derived.form else (),
        own_hp=(sheet.character.vitals.hp, sheet.derived.max_hp.value),
        waiting=waiting and waiting.effect.label,
        can_shape=shapes.can_wild_shape(sheet.derived) and not sheet.row.helpless,
    )


@sheet_alone
def flexible_casting(screen: SheetAlone) -> Panel:
    points = features.counter_of(screen.sheet.derived, sorcery.POINTS)
    if points is None or not screen.can_edit:
        return screen.panel("character/shapes/_sorcery.html")
    slots = pools(screen.sheet.character).items()
    return screen.panel(
        "character/shapes/_sorcery.html",
        points=points,
        prices=[(n, price) for n, price in sorcery.PRICES.items() if price <= points.maximum],
        slots=[(key, each.level) for key, each in slots if each.left],
    )


@sheet_alone
def new_companion(screen: SheetAlone) -> Panel:
    is_one = screen.sheet.record.attendance == Attendance.COMPANION
    return screen.panel("character/shapes/_new_companion.html", is_one=is_one)
