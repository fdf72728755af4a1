from campaigns.access import Right
from campaigns.history import reading
from campaigns.web.panels import Panel
from sheets.screens import Screen, SheetScreen, on_party, on_sheet

# These are read again at every tap, so they look back only about one evening.
REACH = 300


@on_party(50)
def latest(screen: Screen) -> Panel:
    visit = screen.visit
    stretch = reading.read(visit.actor, visit.campaign.revision, 6, reach=REACH)
    return Panel("history/_latest.html", {"entries": stretch.entries}, "side")


@on_sheet(80)
def recent(screen: SheetScreen) -> Panel:
    visit, wanted = screen.visit, reading.about(screen.sheet.id)
    stretch = reading.read(visit.actor, visit.campaign.revision, 3, wanted, REACH)
    slot = "party" if visit.has(Right.SEE_PARTY) else "sheet"
    return screen.panel("history/_recent.html", slot, entries=stretch.entries)
