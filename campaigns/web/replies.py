"""The three ends of a tap: saved, refused, or waiting for dice."""

from itertools import zip_longest
from typing import Any

from django.http import HttpResponse
from django.shortcuts import redirect

from campaigns.dice import DiceNeeded
from campaigns.journal.telling import tell
from campaigns.models import Entry
from campaigns.web import errors
from campaigns.web.forms import Feedback
from campaigns.web.pages import Visit, panels_of_current_page
from campaigns.web.routes import to
from rules.phrases import Refusal


def saved(visit: Visit, entry: Entry | None) -> HttpResponse:
    told, goes_to = (tell(visit.actor, entry), entry.goes_to) if entry else (None, "")
    if "HX-Request" not in visit.request.headers:
        return redirect(goes_to or to(visit.campaign.id, "campaign"))
    return _reply(visit, "saved", {"told": told, "goes_to": goes_to})


def refused(visit: Visit, refusal: Refusal, feedback: Feedback) -> HttpResponse:
    if "HX-Request" not in visit.request.headers:
        return errors.refused(visit.request, refusal)
    context = {"refusal": refusal.phrase, "feedback": feedback}
    return _reply(visit, "refused", context, errors.status_of(refusal))


def ask(visit: Visit, needed: DiceNeeded) -> HttpResponse:
    sent, asked = visit.request.POST, needed.ask
    own = {f"{part}.{asked.name}" for part in ("die", "sum", "verdict")}
    own |= {"dice", "csrfmiddlewaretoken"}
    typed = asked.placed(sent.getlist(f"die.{asked.name}"))
    context = {
        "ask": asked,
        "needed": needed,
        "action": visit.request.path,
        "dice": list(zip_longest(asked.sides, typed, fillvalue="")),
        "sum": sent.get(f"sum.{asked.name}", ""),
        "edge": sent.get(f"edge.{asked.name}", ""),
        "carried": [(k, v) for k, values in sent.lists() if k not in own for v in values],
    }
    return _reply(visit, "ask", context)


def _reply(visit: Visit, outcome: str, context: dict[str, Any], status: int = 200) -> HttpResponse:
    if not context.get("goes_to"):
        try:
            context["panels"] = panels_of_current_page(visit)
        except Refusal:
            context["goes_to"] = to(visit.campaign.id, "campaign")
    response = visit.render("frame/_reply.html", context, status)
    response[errors.OUTCOME] = outcome
    return response
