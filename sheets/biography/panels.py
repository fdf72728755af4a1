from campaigns.access import Need
from campaigns.web.fields import Prefilled
from campaigns.web.panels import Panel
from sheets.biography.forms import BiographyForm, PrivateForm, biography_of, private_notes_of
from sheets.screens import SheetScreen, on_sheet


@on_sheet(60)
def biography(screen: SheetScreen) -> Panel:
    story = Prefilled(BiographyForm, biography_of(screen.sheet))
    return screen.panel("biography/_story.html", "sheet", story=story)


@on_sheet(62)
def private_notes(screen: SheetScreen) -> Panel:
    notes = None
    if screen.visit.may(Need.PRIVATE, screen.sheet.row):
        notes = Prefilled(PrivateForm, private_notes_of(screen.sheet))
    return screen.panel("biography/_private.html", "sheet", notes=notes)
