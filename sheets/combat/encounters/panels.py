from typing import Any

from django.db.models import QuerySet

from campaigns.access import Right
from campaigns.db.queries import prepared
from campaigns.web.panels import Panel
from rules import checks
from sheets.combat.encounters.choosing import in_sight
from sheets.combat.encounters.fights import Fight, is_acting, load_fight
from sheets.combat.encounters.lines import lines_of
from sheets.core.screens import Screen, SheetScreen
from sheets.models.encounters import Encounter


@prepared
def _running(campaign_id: str) -> QuerySet[Encounter]:
    return Encounter.objects.filter(campaign_id=campaign_id, running=True)


def _fight(screen: Screen) -> Fight | None:
    running = _running(screen.party.campaign.id)
    if not running:
        return None
    # The page lists every holder further down: one query reads the items of all.
    screen.party.holdings(screen.visit)
    return load_fight(running[0], screen.party)


def tracker_context(screen: Screen, fight: Fight | None) -> dict[str, Any]:
    if fight is None:
        return {}
    lines = lines_of(screen.visit, fight)
    is_gm = screen.visit.has(Right.RUN)
    return {
        "lines": lines,
        "round": fight.encounter.round,
        # It counts the turns of hidden monsters too.
        "turn": fight.encounter.turn if is_gm else None,
        "encounter_id": fight.encounter.id,
        "is_gm": is_gm,
        "unrolled": is_gm and any(e.initiative is None and not e.holder_id for e in lines),
    }


def round_button(screen: Screen) -> Panel | None:
    return Panel("combat/encounters/_round.html", {}) if screen.visit.has(Right.RUN) else None


def xp_button(screen: Screen) -> Panel | None:
    context = {"milestones": screen.party.campaign.milestones}
    return (
        Panel("combat/encounters/_xp_button.html", context) if screen.visit.has(Right.RUN) else None
    )


def tracker(screen: Screen) -> Panel:
    context = tracker_context(screen, screen.once(_fight))
    return Panel("combat/encounters/_tracker.html", context)


def has_targets(screen: SheetScreen) -> bool:
    """Then each attack asks for one."""
    fight = screen.once(_fight)
    return fight is not None and screen.can_edit and bool(in_sight(screen.visit, fight))


def order(screen: SheetScreen) -> Panel:
    context = tracker_context(screen, screen.once(_fight))
    return screen.panel("combat/encounters/_order.html", aims=has_targets(screen), **context)


def cue(screen: SheetScreen) -> Panel:
    fight = screen.once(_fight)
    rows = fight.rows.values() if fight else ()
    row = next((each for each in rows if each.holder_id == screen.sheet.id), None)
    context: dict[str, Any] = {}
    if row and not screen.sheet.is_dead:
        context = {"acting": is_acting(row)}
        if row.initiative is None:
            context["test"] = checks.initiative(screen.sheet.derived)
    return screen.panel("combat/encounters/_cue.html", **context)
