from campaigns.access import Right
from campaigns.history import reading
from campaigns.web.panels import Panel
from sheets.core.screens import Screen, SheetScreen

# These are read again at every tap, so they look back only about one evening.
REACH = 300


def latest(screen: Screen) -> Panel:
    entries = reading.latest(screen.visit.actor, 6, REACH)
    return Panel("table/history/_latest.html", {"entries": entries})


def recent(screen: SheetScreen) -> Panel | None:
    return _recent(screen) if screen.visit.has(Right.SEE_PARTY) else None


def recent_without_a_party(screen: SheetScreen) -> Panel | None:
    return None if screen.visit.has(Right.SEE_PARTY) else _recent(screen)


def _recent(screen: SheetScreen) -> Panel:
    entries = reading.latest(screen.visit.actor, 3, REACH, screen.sheet.id)
    return screen.panel("table/history/_recent.html", entries=entries)
