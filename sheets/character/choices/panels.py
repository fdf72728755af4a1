from campaigns.web.panels import Panel
from rules.open_choices import open_choices
from sheets.combat.spells.panels import book
from sheets.core.screens import SheetScreen


def still_open(screen: SheetScreen) -> Panel:
    sheet, choices = screen.sheet, []
    if screen.can_edit and not sheet.is_dead:
        choices = open_choices(sheet.derived, screen.once(book), sheet.record.choices_settled)
    return screen.panel("character/choices/_open.html", choices=choices)
