from collections import Counter

from django.db.models import QuerySet

from campaigns.access import Right
from campaigns.db.queries import prepared
from campaigns.web.panels import Panel
from rules.phrases import Phrase
from sheets.core import reach
from sheets.core.screens import Screen, SheetScreen
from sheets.models.holder import Shortage
from sheets.vitals.days.actions import outlook


def provisions(screen: Screen) -> Panel:
    context = {"outlook": outlook(screen.party), "is_gm": screen.visit.has(Right.RUN)}
    return Panel("vitals/days/_provisions.html", context)


def provisions_on_sheet(screen: SheetScreen) -> Panel | None:
    if not screen.visit.has(Right.SEE_PARTY):
        return None
    context = {"outlook": outlook(screen.party)}
    return Panel("vitals/days/_provisions.html", context)


@prepared
def _shortages(campaign_id: str) -> QuerySet[Shortage]:
    rows = Shortage.objects.filter(campaign_id=campaign_id)
    return rows.order_by("day", "holder__position", "supply")


def shortages(screen: Screen) -> Panel | None:
    if not screen.visit.has(Right.RUN):
        return None
    names = {sheet.id: sheet.label for sheet in reach.travellers(screen.party)}
    rows = [row for row in _shortages(screen.party.campaign.id) if row.holder_id in names]
    waiting, levels = [], Counter[str]()
    for row in rows:
        levels[row.holder_id] += row.levels
        said = Phrase(f"days.short_of_{row.supply}", name=names[row.holder_id])
        waiting.append((row.id, said, row.day, row.levels, row.dc))
    sums = [(names[pk], total) for pk, total in levels.items()]
    return Panel("vitals/days/_shortages.html", {"waiting": waiting, "sums": sums})
