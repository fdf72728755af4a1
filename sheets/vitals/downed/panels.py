from collections.abc import Sequence

from django.db.models import F

from campaigns import access
from campaigns.access import Need, Right
from campaigns.web.panels import Panel
from rules import clock, dying
from rules.character import Life
from sheets.core.holdings import Sheet
from sheets.core.screens import (
    HolderScreen,
    Screen,
    SheetScreen,
)
from sheets.models.encounters import Combatant


def _downed(screen: HolderScreen, sheet: Sheet) -> Panel:
    vitals, visit = sheet.character.vitals, screen.visit
    context = {
        "id": sheet.id,
        "name": sheet.label,
        "vitals": vitals,
        "reveal_due": dying.reveal_due(vitals),
        "counted": vitals.life == Life.DYING and _is_counted(sheet),
        "last_round": dying.LAST_ROUND,
        "wakes_in": vitals.waking_hours and clock.span(dying.seconds_to_waking(vitals)),
        "deciding": dying.DECIDING_TALLY,
        "can_edit": screen.can_edit,
        "is_gm": visit.has(Right.RUN),
        "is_mine": access.plays(visit.actor, sheet.row),
    }
    return Panel("vitals/downed/_downed.html", {} if vitals.life == Life.CONSCIOUS else context)


def _is_counted(sheet: Sheet) -> bool:
    """Whether the turn order has dealt with this round, so that it cannot be counted by hand."""
    rows = Combatant.objects.filter(holder=sheet.row, encounter__running=True)
    return rows.filter(encounter__round__gt=0, counted_round__gte=F("encounter__round")).exists()


def downed(screen: SheetScreen) -> Panel:
    return _downed(screen, screen.sheet)


def downed_companion(screen: HolderScreen) -> Panel | None:
    return _downed(screen, screen.holding) if isinstance(screen.holding, Sheet) else None


def _calls(screen: Screen, sheets: Sequence[Sheet]) -> Panel:
    due = [
        (sheet.id, sheet.label, screen.visit.may(Need.EDIT, sheet.row))
        for sheet in sheets
        if dying.reveal_due(sheet.character.vitals)
    ]
    return Panel("vitals/downed/_calls.html", {"due": due})


def own_call(screen: SheetScreen) -> Panel:
    return _calls(screen, [screen.sheet])


def party_calls(screen: Screen) -> Panel:
    return _calls(screen, screen.party.sheets(screen.visit))
