"""Joining a campaign, and the links one holds in it."""

from dataclasses import replace

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from campaigns import access, journal, links
from campaigns.access import Right
from campaigns.hosting import rates
from campaigns.lobby import actions
from campaigns.lobby.forms import JoinForm
from campaigns.models import Role
from campaigns.scene import Scene
from campaigns.site.addresses import reachable_by_phones
from campaigns.web.middleware import browser_token
from campaigns.web.pages import Visit, enter, page, whole
from campaigns.web.panels import Page
from campaigns.web.routes import to
from campaigns.web.shares import share
from campaigns.wording import word
from rules.phrases import Refusal


@page(Right.JOIN)
def invitation(visit: Visit) -> Page:
    return _invitation(visit, JoinForm())


def _invitation(visit: Visit, form: JoinForm) -> Page:
    member = access.member_among(visit.grants)
    if member is None:
        access.demand_invite(visit.grants)
    names = visit.campaign.players.filter(removed=False).order_by("joined")
    context = {"form": form, "member": member, "players": [player.name for player in names]}
    return Page("campaigns/lobby/invitation.html", context)


@require_POST
def join(request: HttpRequest, campaign_id: str) -> HttpResponse:
    form = JoinForm(request.POST)
    rates.count(request, rates.Rate.JOINING)
    with journal.locked(campaign_id):
        visit = enter(request, campaign_id, Right.JOIN)
        # A second press of the button finds the player that the first one made.
        if access.member_among(visit.grants) or _admit(visit, form):
            return redirect(to(campaign_id, "links"))
    return whole(visit, _invitation(visit, form), status=422)


def _admit(visit: Visit, form: JoinForm) -> bool:
    access.demand_invite(visit.grants)
    if not form.is_valid():
        return False
    name, token = form.cleaned_data["name"], browser_token(visit.request)
    scene = Scene(campaign=visit.campaign, actor=replace(visit.actor, name=name))
    try:
        journal.record(scene, "lobby.join", lambda s: links.grant(token, actions.admit(s, name)))
    except Refusal as refusal:
        form.add_error("name", word(refusal.phrase))
        return False
    return True


@page(Right.PLAY)
def my_links(visit: Visit) -> Page:
    wanted = visit.campaign.links.exclude(role=Role.SHEET_READER)
    shares = {
        link.role: share(visit.request, link)
        for link in wanted
        if access.may_see_link(visit.actor, link) and link.player_id == visit.actor.player_id
    }
    context = {"shares": shares, "reachable": reachable_by_phones(visit.request)}
    return Page("campaigns/lobby/links.html", context)
