"""The views outside any campaign."""

from itertools import groupby

from django.conf import settings
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from campaigns import access, links
from campaigns.history import dates
from campaigns.hosting import rates
from campaigns.hosting.founding import admit_founder
from campaigns.lobby import actions
from campaigns.lobby.forms import CampaignForm
from campaigns.models import Link, Role
from campaigns.web import errors
from campaigns.web.middleware import COOKIE_AGE, browser_token
from campaigns.web.routes import to
from rules.phrases import Refusal


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    return _home(request, CampaignForm())


def _home(request: HttpRequest, form: CampaignForm, refusal: Refusal | None = None) -> HttpResponse:
    grants = sorted(
        access.grants_of(browser_token(request)),
        key=lambda grant: (grant.link.campaign.created, grant.link.campaign_id),
        reverse=True,
    )
    acting = (access.acting(list(held)) for _id, held in groupby(grants, lambda g: g.link.campaign))
    doors = [
        (actor, campaign, access.has(actor, access.Right.ENTER) and dates.upcoming(campaign))
        for actor, campaign in acting
    ]
    status = errors.status_of(refusal) if refusal else 422 if form.errors else 200
    context = {"doors": doors, "form": form, "problem": refusal and refusal.phrase}
    return render(request, "campaigns/lobby/home.html", context, status=status)


@require_POST
def create_campaign(request: HttpRequest) -> HttpResponse:
    form = CampaignForm(request.POST)
    if not form.is_valid():
        return _home(request, form)
    try:
        admit_founder(request)
    except Refusal as refusal:
        return _home(request, form, refusal)
    with transaction.atomic():
        link = actions.found_campaign(form.cleaned_data["name"])
        links.grant(browser_token(request, create=True), link)
    return redirect(to(link.campaign_id, "links"))


@require_safe
def open_link(request: HttpRequest, secret: str) -> HttpResponse:
    with transaction.atomic():
        # Locked, so that a link being replaced gives no grant on its way out.
        found = Link.objects.select_for_update().filter(secret=secret if secret.isalnum() else "")
        link = found.first()
        if link:
            links.grant(browser_token(request, create=True), link)
    if link is None:
        return dead_link(request)
    if link.sheet_id:
        return redirect(to(link.campaign_id, "sheet", link.sheet_id))
    return redirect(to(link.campaign_id, "invitation" if link.role == Role.INVITE else "campaign"))


def dead_link(request: HttpRequest) -> HttpResponse:
    # Only wrong links are counted or refused, so nobody can lock a club out of its right ones.
    rates.count(request, rates.Rate.WRONG_LINKS)
    text = _(
        "It was replaced, or a part of it got lost in copying. Ask the GM for your current link."
    )
    return errors.error(request, 404, _("This link does not work"), text, "refused")


@require_POST
def switch_language(request: HttpRequest) -> HttpResponse:
    back = request.POST.get("next", "")
    is_ours = back.startswith("/") and url_has_allowed_host_and_scheme(back, allowed_hosts=None)
    response = redirect(back if is_ours and back.isprintable() else "/")
    if (language := request.POST.get("language", "")) in dict(settings.LANGUAGES):
        response.set_cookie(
            settings.LANGUAGE_COOKIE_NAME,
            language,
            max_age=COOKIE_AGE,
            samesite="Lax",
            secure=request.is_secure(),
        )
    return response


@require_safe
def about(request: HttpRequest) -> HttpResponse:
    return render(request, "campaigns/lobby/about.html")
