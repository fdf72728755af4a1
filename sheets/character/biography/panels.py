from campaigns.access import Need
from campaigns.web.fields import Prefilled
from campaigns.web.panels import Panel
from sheets.character.biography.forms import (
    BiographyForm,
    PrivateForm,
    biography_of,
    private_notes_of,
)
from sheets.core.screens import SheetAlone, SheetScreen, sheet_alone


@sheet_alone
def biography(screen: SheetAlone) -> Panel:
    story = Prefilled(BiographyForm, biography_of(screen.sheet))
    return screen.panel("character/biography/_story.html", story=story)


def private_notes(screen: SheetScreen) -> Panel:
    notes = None
    if screen.visit.may(Need.PRIVATE, screen.sheet.row):
        notes = Prefilled(PrivateForm, private_notes_of(screen.sheet))
    return screen.panel("character/biography/_private.html", notes=notes)
