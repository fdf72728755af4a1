"""What anyone with a link does for their own browser."""

from collections.abc import Callable
from functools import wraps

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from campaigns import access, links
from campaigns.access import Right
from campaigns.models import Grant
from campaigns.web import errors
from campaigns.web.middleware import browser_token
from campaigns.web.pages import View, Visit, enter, page
from campaigns.web.routes import to
from campaigns.web.taps import Tap, action
from rules.phrases import Phrase, Refusal


def outside_the_journal(act: Callable[[Visit], HttpResponse]) -> View:
    """A POST view that changes only this browser's own grant."""

    @require_POST
    @wraps(act)
    def view(request: HttpRequest, campaign_id: str) -> HttpResponse:
        try:
            return act(enter(request, campaign_id, Right.ENTER))
        except Refusal as refusal:
            return errors.refused(request, refusal)

    return view


def _held(visit: Visit, grant_id: str) -> Grant:
    for grant in visit.grants:
        if grant.id == grant_id:
            return grant
    raise Refusal("access.gone")


@page(Right.ENTER)
def show(visit: Visit) -> HttpResponse:
    others = [each for each in access.identities(visit.grants) if each.id != visit.actor.id]
    context = {"others": others, "can_play": visit.has(Right.PLAY)}
    return visit.render("campaigns/people/_device.html", context)


@outside_the_journal
def switch(visit: Visit) -> HttpResponse:
    links.choose(_held(visit, visit.request.POST.get("grant", "")))
    return redirect(to(visit.campaign.id, "campaign"))


@action(Right.ENTER, "people.sign_out")
def sign_out(tap: Tap) -> None:
    """A tap like any other, so whatever waits in the queue is saved first."""
    held = access.grants_of(browser_token(tap.request), tap.campaign.id)
    mine = [grant.id for grant in held if access.actor_of(grant).id == tap.actor.id]
    links.end_grants(Grant.objects.filter(pk__in=mine), tap.campaign.id)
    tap.say(Phrase("people.signed_out", name=tap.actor.name or Phrase(f"role.{tap.actor.role}")))
    tap.audience, tap.undoable, tap.goes_to = access.GM_ID, False, "/"
