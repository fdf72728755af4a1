from campaigns.web.panels import Panel
from rules.classes import class_label
from rules.levelling import is_due, xp_for_next
from rules.species import species_label
from rules.subclasses import subclass_label
from sheets.core.screens import SheetAlone, sheet_alone


@sheet_alone
def standing(screen: SheetAlone) -> Panel:
    """The head of the sheet: who this is, and how far they have come."""
    sheet, record = screen.sheet, screen.sheet.record
    about = (species_label(record.species) if record.species else "", record.background)
    return screen.panel(
        "character/levelling/_standing.html",
        name=sheet.row.name,
        portrait=record.portrait,
        monogram=sheet.monogram,
        about=[each for each in (*about, record.alignment) if each],
        classes=[
            (class_label(c.name), c.level, c.subclass and subclass_label(c))
            for c in sheet.character.classes
        ],
        level=sheet.derived.level,
        xp=record.xp,
        milestones=sheet.derived.house_rules.milestones,
        needed=xp_for_next(sheet.derived.level),
        due=is_due(sheet.derived.level, record.xp),
        dead=sheet.is_dead,
    )


@sheet_alone
def xp_dialog(screen: SheetAlone) -> Panel:
    return screen.panel("character/levelling/_xp.html")
