from collections.abc import Callable
from typing import Any

from campaigns.access import Right
from campaigns.web.panels import Panel
from rules import rests
from rules.character import RestKind
from rules.derive import Derived
from rules.phrases import Phrase, Refusal
from rules.rests import RESTS, Rest
from sheets.core.reach import travellers
from sheets.core.screens import Screen, SheetAlone, sheet_alone
from sheets.vitals.rests.actions import rest_of


@sheet_alone
def rest(screen: SheetAlone) -> Panel:
    derived, current = screen.sheet.derived, rest_of(screen.sheet)
    context: dict[str, Any] = {"pools": derived.hit_dice, "dead": screen.sheet.is_dead}
    if current is None:
        context["choices"] = [_outlook(derived, kind) for kind in RestKind]
    else:
        context |= {
            "rest": _outlook(derived, current.kind),
            "removed": current.levels_removed,
            "steps": [_steps(derived, current, p.sides) for p in derived.hit_dice if p.left],
            "spent": [pool for pool in derived.hit_dice if pool.spent],
        }
    return screen.panel("vitals/rests/_rest.html", **context)


@sheet_alone
def called(screen: SheetAlone) -> Panel:
    row, current = screen.sheet.row, rest_of(screen.sheet)
    kind = current.kind if current and row.called_rest and not row.rested else ""
    return screen.panel("vitals/rests/_called.html", kind=kind)


def tool(screen: Screen) -> Panel | None:
    return Panel("vitals/rests/_tool.html", {}) if screen.visit.has(Right.RUN) else None


def roll_call(screen: Screen) -> Panel:
    sheets = [sheet for sheet in travellers(screen.party) if sheet.row.called_rest]
    context = {
        "kind": sheets[0].row.called_rest if sheets else "",
        "called": [(each.label, each.row.rested, bool(rest_of(each))) for each in sheets],
        "is_gm": screen.visit.has(Right.RUN),
    }
    return Panel("vitals/rests/_roll_call.html", context)


def _outlook(derived: Derived, kind: RestKind) -> dict[str, Any]:
    return {
        "kind": kind,
        "rule": RESTS[kind],
        "cap": rests.level_cap(derived, kind),
        "returning": rests.returning_dice(derived, kind),
    }


def _steps(derived: Derived, current: Rest, sides: int) -> dict[str, Any]:
    return {
        "sides": sides,
        "no_healing": _objection(lambda: rests.check_healing(derived, current, sides)),
        "no_recovery": _objection(lambda: rests.recovery_test(derived, current, sides)),
    }


def _objection(check: Callable[[], object]) -> Phrase | None:
    try:
        check()
    except Refusal as refusal:
        return refusal.phrase
    return None
