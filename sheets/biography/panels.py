from campaigns.access import Need
from campaigns.web.fields import Prefilled
from campaigns.web.panels import Panel
from sheets.biography.forms import BiographyForm, PrivateForm, biography_of, private_notes_of
from sheets.screens import SheetAlone, SheetScreen, on_sheet, sheet_alone


@on_sheet(60)
@sheet_alone
def biography(screen: SheetAlone) -> Panel:
    story = Prefilled(BiographyForm, biography_of(screen.sheet))
    return screen.panel("biography/_story.html", "sheet", story=story)


@on_sheet(62)
def private_notes(screen: SheetScreen) -> Panel:
    notes = None
    if screen.visit.may(Need.PRIVATE, screen.sheet.row):
        notes = Prefilled(PrivateForm, private_notes_of(screen.sheet))
    return screen.panel("biography/_private.html", "sheet", notes=notes)
