from dataclasses import dataclass, replace

from django.db.models import QuerySet

from campaigns.access import Right
from campaigns.db.queries import prepared
from campaigns.web.panels import Panel
from rules.phrases import Phrase
from rules.things import walk
from sheets.core.holdings import Sheet
from sheets.core.screens import (
    HolderScreen,
    Screen,
    SheetScreen,
)
from sheets.core.summaries import Line, line_of, totals_of
from sheets.models import Attendance
from sheets.models.spells import Concentration
from sheets.things.inventory.contents import Contents

# Of the party's stacks. An inventory that no longer fits is folded, and opens as a dialog.
MOST_LISTED = 900


@dataclass(frozen=True)
class Column:
    label: Phrase
    route: str
    hidden: bool
    left_at: str
    contents: Contents
    folded: int  # the number of its stacks, if they are not listed


@prepared
def _concentrations(campaign_id: str) -> QuerySet[Concentration]:
    return Concentration.objects.filter(campaign_id=campaign_id)


def _lines(screen: Screen) -> list[Line]:
    return [line_of(screen.party, holding) for holding in screen.party.holdings(screen.visit)]


def table(screen: Screen) -> Panel:
    party = screen.party
    held = {row.pk: row for row in _concentrations(party.campaign.id)}
    context = {
        "characters": [line_of(party, s, held.get(s.id)) for s in party.sheets(screen.visit)],
        "totals": totals_of(screen.party),
        "is_gm": screen.visit.has(Right.RUN),
    }
    return Panel("table/party/_table.html", context)


def inventories(screen: Screen) -> Panel:
    columns, room = [], MOST_LISTED
    for each in screen.party.holdings(screen.visit):
        stacks = sum(1 for _thing in walk(each.things))
        contents, folded = Contents.of(each), stacks if stacks > room else 0
        if folded:
            contents = replace(contents, things=())
        else:
            room -= stacks
        row = each.row
        columns.append(Column(each.label, each.route, row.hidden, row.left_at, contents, folded))
    return Panel("table/party/_inventories.html", {"columns": columns})


def companions(screen: SheetScreen) -> Panel | None:
    if not screen.visit.has(Right.SEE_PARTY):
        return None
    others = [line for line in _lines(screen) if line.id != screen.sheet.id]
    context = {"lines": others, "can_play": screen.visit.has(Right.PLAY)}
    return Panel("table/party/_companions.html", context)


def summary(screen: HolderScreen) -> Panel:
    return Panel("core/summaries/_summary.html", {"line": line_of(screen.party, screen.holding)})


def attendance(screen: HolderScreen) -> Panel | None:
    sheet = screen.holding
    if not isinstance(sheet, Sheet) or not screen.can_edit:
        return None
    context = {"id": sheet.id, "now": sheet.record.attendance, "choices": list(Attendance)}
    return Panel("table/party/_attendance.html", context)


def belongings(screen: HolderScreen) -> Panel:
    context = {"contents": Contents.of(screen.holding), "route": screen.holding.route}
    return Panel("table/party/_belongings.html", context)
