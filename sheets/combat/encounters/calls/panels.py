from collections import defaultdict
from typing import Any

from django.db.models import QuerySet

from campaigns.access import Right
from campaigns.db.queries import prepared
from campaigns.dice import Ask
from campaigns.web.panels import Panel
from rules.phrases import Phrase
from rules.riders import ON, Ride
from sheets.combat.encounters.calls.reading import (
    cause_of,
    damage_of,
    from_the_attacker,
    open_test,
    outcome_of,
    secret_test,
    softening,
)
from sheets.core.holdings import Sheet
from sheets.core.rolling import signed_dice, titled
from sheets.core.screens import Screen, SheetScreen
from sheets.models.encounters import Call, CallKind, CallState


@prepared
def _open_calls(holder_id: str) -> QuerySet[Call]:
    return Call.objects.filter(holder_id=holder_id).exclude(state=CallState.DONE)


@prepared
def _calls(campaign_id: str) -> QuerySet[Call]:
    return Call.objects.filter(campaign_id=campaign_id).order_by("-batch")


def _progress(call: Call, sheet: Sheet) -> dict[str, Any]:
    shown: dict[str, Any] = {"id": call.id, "state": call.state, "outcome": outcome_of(call)}
    shown["ended"] = call.ended and Phrase(f"call.ended_{call.ended}")
    shown["taken"] = call.state == CallState.DONE and bool(call.dealt) and not call.ended
    if call.state == CallState.OFFERED:
        shown["amount"], shown["parts"] = damage_of(call, sheet.derived)
    return shown


def _order(call: Call) -> tuple[int, int, bool]:
    """What rides on a hit comes right after it."""
    return call.batch, call.position, call.kind != CallKind.DEFENSE


def _softer(call: Call, ride: Ride) -> list[tuple[str, Phrase, int]]:
    """Each chip that is not chosen by itself, with the damage that it would leave."""
    keys = (key for key in ride.open(softening(call, ride.derived)) if not ride.way(key))
    return [
        (key, ride.chips[key].label, damage_of(call, ride.picking([(key, ON)]).derived)[0])
        for key in keys
    ]


def waiting(screen: SheetScreen) -> Panel:
    """One at a time, since the banner is pinned. What the player can answer comes first."""
    sheet = screen.sheet
    calls = sorted(
        _open_calls(sheet.id), key=lambda call: (call.state == CallState.HIT, *_order(call))
    )
    context: dict[str, Any] = {}
    if calls and not sheet.is_dead:
        call = calls[0]
        ride = Ride(sheet.derived, tuple(from_the_attacker(call)))
        test = open_test(call, ride.derived)
        context = {"call": _progress(call, sheet), "cause": cause_of(call), "test": test}
        context["roles"] = Ask("call", test.label, test.dice, causes=test.causes).roles
        context["dice"] = signed_dice(test)
        context["softer"] = _softer(call, ride) if call.state == CallState.OFFERED else []
        context["more"] = len(calls) - 1
    return screen.panel("combat/encounters/calls/_waiting.html", **context)


def call_button(screen: Screen) -> Panel | None:
    return (
        Panel("combat/encounters/calls/_button.html", {}) if screen.visit.has(Right.RUN) else None
    )


def answers(screen: Screen) -> Panel | None:
    """Each batch until the GM closes it, the newest first."""
    if not screen.visit.has(Right.RUN):
        return None
    sheets = {sheet.id: sheet for sheet in screen.party.sheets(screen.visit)}
    batches: dict[int, list[Call]] = defaultdict(list)
    for call in _calls(screen.party.campaign.id):
        if call.holder_id in sheets:
            batches[call.batch].append(call)
    shown = [
        _batch(sorted(calls, key=_order), sheets)
        for calls in batches.values()
        if any(each.state != CallState.DONE or not each.cleared for each in calls)
    ]
    finished = sum(each["finished"] for each in shown)
    return Panel("combat/encounters/calls/_answers.html", {"batches": shown, "finished": finished})


def _batch(calls: list[Call], sheets: dict[str, Sheet]) -> dict[str, Any]:
    first = calls[0]
    alike = all(each.name == first.name for each in calls)

    def title(call: Call) -> Phrase:
        return titled(secret_test(call, sheets[call.holder_id].derived))

    def line(call: Call) -> dict[str, Any]:
        sheet = sheets[call.holder_id]
        detail = title(call) if call.kind != first.kind else None if alike else cause_of(call)
        answer = {"name": sheet.label, "total": call.total, "made": call.made, "detail": detail}
        return _progress(call, sheet) | answer

    return {
        "id": first.id,
        "title": title(first)
        if alike
        else secret_test(first, sheets[first.holder_id].derived).label,
        "cause": cause_of(first) if alike else None,
        "calls": list(map(line, calls)),
        "finished": all(each.state == CallState.DONE for each in calls),
    }
