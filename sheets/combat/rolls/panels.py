from django.db.models import Q, QuerySet

from campaigns.access import Actor, Right
from campaigns.db.queries import prepared
from campaigns.models import Entry
from campaigns.web.panels import Panel
from rules import defense
from sheets.combat.encounters.panels import has_targets
from sheets.core.recent import recent_entries, says
from sheets.core.screens import Screen, SheetScreen

# After one of these, an earlier critical hit has been dealt with.
BLOWS = ("rolls.defend", "rolls.take_critical", "health.damage", "downed.revive")


def opposed(screen: SheetScreen) -> Panel:
    derived = screen.sheet.derived
    able = () if screen.sheet.row.helpless else derived.casters
    casters = {caster.dc.value: caster for caster in able}.values()
    return screen.panel(
        "combat/rolls/_opposed.html",
        dead=screen.sheet.is_dead,
        defense=defense.defense_roll(derived),
        attacks=[(c.source.id, c.label, defense.saving_attack(derived, c.dc)) for c in casters],
        aims=bool(casters) and has_targets(screen),
    )


@prepared
def _last_blow(actor: Actor, sheet_id: str) -> QuerySet[Entry]:
    own = Q(kind__in=BLOWS) & Entry.about(sheet_id)
    return recent_entries(actor).filter(own | Q(kind="encounters.end_encounter"))[:1]


def critical_hit(screen: SheetScreen) -> Panel:
    """One whose damage is still to come."""
    can_take_it = screen.can_edit and not screen.sheet.is_dead
    last = next(iter(_last_blow(screen.visit.actor, screen.sheet.id) if can_take_it else ()), None)
    mega = "yes" if says(last, "defense.mega") else "no" if says(last, "defense.critical") else ""
    return screen.panel("combat/rolls/_critical_hit.html", mega=mega)


def box_button(screen: Screen) -> Panel | None:
    return Panel("combat/rolls/_button.html", {}) if screen.visit.has(Right.PLAY) else None
