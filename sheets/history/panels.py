from campaigns.access import Right
from campaigns.history import reading
from campaigns.web.panels import Panel
from sheets.screens import Screen, SheetScreen, on_party, on_sheet

# These are read again at every tap, so they look back only about one evening.
REACH = 300


@on_party(50)
def latest(screen: Screen) -> Panel:
    entries = reading.latest(screen.visit.actor, 6, REACH)
    return Panel("history/_latest.html", {"entries": entries}, "side")


@on_sheet(80)
def recent(screen: SheetScreen) -> Panel:
    visit = screen.visit
    entries = reading.latest(visit.actor, 3, REACH, screen.sheet.id)
    slot = "party" if visit.has(Right.SEE_PARTY) else "sheet"
    return screen.panel("history/_recent.html", slot, entries=entries)
