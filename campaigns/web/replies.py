"""The three ends of a tap: saved, refused, or waiting for dice."""

import logging
from typing import Any
from urllib.parse import urldefrag

from django.core.exceptions import SuspiciousOperation
from django.http import HttpResponse
from django.shortcuts import redirect
from django_htmx.http import HttpResponseClientRedirect, reswap

from campaigns.dice import DiceNeeded
from campaigns.journal.telling import tell
from campaigns.models import Entry
from campaigns.web import errors
from campaigns.web.forms import Feedback
from campaigns.web.pages import Visit, panels_of_current_page
from campaigns.web.prompts import prompt_for
from campaigns.web.requests import is_outdated
from campaigns.web.routes import to
from rules.phrases import Refusal

log = logging.getLogger(__name__)


def saved(visit: Visit, entry: Entry | None) -> HttpResponse:
    """The change is committed, so no fault in here may make it look unsaved."""
    goes_to = entry.goes_to if entry else ""
    if not visit.request.htmx:
        return redirect(goes_to or to(visit.campaign.id, "campaign"))
    try:
        told = entry and tell(visit.actor, entry)
        return _reply(visit, "saved", {"told": told, "goes_to": goes_to})
    except Exception:
        log.exception("A saved tap's reply could not be drawn")
        return _ending(HttpResponse(), "saved", goes_to)


def refused(visit: Visit, refusal: Refusal, feedback: Feedback) -> HttpResponse:
    if not visit.request.htmx:
        return errors.refused(visit.request, refusal)
    context = {"refusal": refusal.phrase, "feedback": feedback}
    return _reply(visit, "refused", context, errors.status_of(refusal))


def ask(visit: Visit, needed: DiceNeeded) -> HttpResponse:
    context = {**prompt_for(visit.request.POST, needed), "action": visit.request.path}
    return _reply(visit, "ask", context)


def _reply(visit: Visit, outcome: str, context: dict[str, Any], status: int = 200) -> HttpResponse:
    drawn = True
    if not context.get("goes_to"):
        try:
            context["panels"] = panels_of_current_page(visit)
        except Refusal:
            context["goes_to"] = to(visit.campaign.id, "campaign")
        except Exception as fault:
            drawn = False
            if not isinstance(fault, SuspiciousOperation):
                log.exception("The panels of a tap's reply could not be drawn")
    if context.get("panels") and is_outdated(visit.request):
        context["goes_to"] = urldefrag(visit.request.htmx.current_url_abs_path or "").url
    response = visit.render("frame/_reply.html", context, status)
    if not drawn:
        # Without a revision, the page knows that it is behind and fetches its panels itself.
        del response["Haversack-Revision"]
    return _ending(response, outcome, context.get("goes_to", ""))


def _ending(response: HttpResponse, outcome: str, goes_to: str) -> HttpResponse:
    if goes_to:
        status = response.status_code
        response = HttpResponseClientRedirect(goes_to, content=response.content)
        response.status_code = status
    response[errors.OUTCOME] = outcome
    return reswap(response, "none")
