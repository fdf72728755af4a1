"""The chronicle on other features' pages and dialogs."""

from campaigns.access import Right
from campaigns.history import dates
from campaigns.web.panels import Panel
from sheets.core.screens import HolderScreen, ItemScreen, Screen
from sheets.table.chronicle.names import item_key
from sheets.table.chronicle.reading import Chronicle


def upcoming(screen: Screen) -> object:
    return dates.upcoming(screen.visit.campaign)


def next_evening(screen: Screen) -> Panel:
    context = {"coming": upcoming(screen), "sees_party": screen.visit.has(Right.SEE_PARTY)}
    return Panel("table/chronicle/_next.html", context)


def link(_screen: Screen) -> Panel:
    return Panel("table/chronicle/_link.html", {})


def on_sheet(screen: HolderScreen) -> Panel | None:
    if not screen.visit.has(Right.SEE_PARTY):
        return None
    return Panel("table/chronicle/_on_sheet.html", {"id": screen.holding.id})


def mentions_of_holder(screen: HolderScreen) -> Panel | None:
    return _mentions(screen, screen.holding.id)


def mentions_of_item(screen: ItemScreen) -> Panel | None:
    return _mentions(screen, item_key(screen.thing.name))


def _mentions(screen: Screen, key: str) -> Panel | None:
    rows = Chronicle(screen.visit, screen.party.rows.values()).mentioning(key)
    return Panel("table/chronicle/_mentions.html", {"rows": rows}) if rows else None
