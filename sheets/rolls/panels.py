from django.db.models import QuerySet

from campaigns.access import Actor, Right
from campaigns.models import Entry
from campaigns.queries import prepared
from campaigns.web.panels import Panel
from rules import defense
from sheets.recent import recent_entries, says
from sheets.rolls.forms import QUICK_DICE
from sheets.screens import Screen, SheetScreen, on_party, on_sheet

# After one of these, an earlier critical hit has been dealt with.
_BLOWS = ("rolls.defend", "rolls.take_critical", "health.damage")


@on_sheet(20)
def opposed(screen: SheetScreen) -> Panel:
    derived = screen.sheet.derived
    casters = {caster.dc.value: caster for caster in derived.casters}.values()
    return screen.panel(
        "rolls/_opposed.html",
        "play",
        dead=screen.sheet.is_dead,
        defense=defense.defense_roll(derived),
        attacks=[(c.source.id, c.label, defense.saving_attack(derived, c.dc)) for c in casters],
        mega=_waiting_critical(screen),
    )


@prepared
def _last_blow(actor: Actor, sheet_id: str) -> QuerySet[Entry]:
    return recent_entries(actor).filter(kind__in=_BLOWS, subjects__contains=sheet_id)[:1]


def _waiting_critical(screen: SheetScreen) -> str:
    """For a critical hit whose damage is still to come: whether it is a MegaCrit."""
    last = next(iter(_last_blow(screen.visit.actor, screen.sheet.id)), None)
    return "yes" if says(last, "defense.mega") else "no" if says(last, "defense.critical") else ""


@on_sheet(70)
def box(screen: SheetScreen) -> Panel:
    is_gm = screen.visit.has(Right.RUN)
    return screen.panel("rolls/_card.html", "play", is_gm=is_gm, quick_dice=QUICK_DICE)


@on_party(60)
def box_button(screen: Screen) -> Panel | None:
    return Panel("rolls/_button.html", {}, "tools") if screen.visit.has(Right.PLAY) else None
