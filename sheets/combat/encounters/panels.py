from typing import Any

from django.db.models import QuerySet

from campaigns.access import Right
from campaigns.db.queries import prepared
from campaigns.web.panels import Panel
from rules import checks
from sheets.combat.encounters.choosing import in_sight
from sheets.combat.encounters.fights import Fight, load_fight
from sheets.combat.encounters.lines import lines_of
from sheets.core.chips import concentrations
from sheets.core.rolling import signed_dice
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
    is_gm = screen.visit.has(Right.RUN)
    lines = lines_of(screen.visit, fight, screen.once(concentrations) if is_gm else {})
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
    """Whether monsters are in sight, so that each attack asks for a target."""
    fight = screen.once(_fight)
    return fight is not None and screen.can_edit and bool(in_sight(screen.visit, fight))


def order(screen: SheetScreen) -> Panel:
    context = tracker_context(screen, screen.once(_fight))
    lines = context.get("lines", [])
    at = next((place for place, line in enumerate(lines) if line.acting), None)
    if at is not None:
        waiting = (line.label for line in (*lines[at + 1 :], *lines[:at]) if not line.out)
        context["acting"] = lines[at].label
        context["mine"] = lines[at].holder_id == screen.sheet.id and not screen.sheet.is_dead
        # A link to one sheet sees only its own line, and so cannot tell who follows.
        context["next"] = next(waiting, None) if screen.visit.has(Right.SEE_PARTY) else None
    return screen.panel("combat/encounters/_order.html", aims=has_targets(screen), **context)


def cue(screen: SheetScreen) -> Panel:
    fight = screen.once(_fight)
    rows = fight.rows.values() if fight else ()
    row = next((each for each in rows if each.holder_id == screen.sheet.id), None)
    due = row and row.initiative is None and not screen.sheet.is_dead
    test = checks.initiative(screen.sheet.derived) if due else None
    return screen.panel("combat/encounters/_cue.html", test=test, dice=test and signed_dice(test))
