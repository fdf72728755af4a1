from campaigns.access import Right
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


def _waiting_critical(screen: SheetScreen) -> str:
    """For a critical hit whose damage is still to come: whether it is a MegaCrit."""
    blows = recent_entries(screen.visit).filter(kind__in=_BLOWS)
    last = blows.filter(subjects__contains=screen.sheet.id).first()
    return "yes" if says(last, "defense.mega") else "no" if says(last, "defense.critical") else ""


@on_sheet(70)
def box(screen: SheetScreen) -> Panel:
    is_gm = screen.visit.has(Right.RUN)
    return screen.panel("rolls/_card.html", "play", is_gm=is_gm, quick_dice=QUICK_DICE)


@on_party(60)
def box_button(screen: Screen) -> Panel | None:
    return Panel("rolls/_button.html", {}, "tools") if screen.visit.has(Right.PLAY) else None
