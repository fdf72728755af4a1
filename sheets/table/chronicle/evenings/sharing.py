"""A recap's own link. It shows that one text, and lets nobody into the campaign."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns.access import Right
from campaigns.lobby.doors import dead_link
from campaigns.models import Link
from campaigns.web.taps import Tap, action
from rules.phrases import Phrase
from sheets.models.chronicle import RecapLink
from sheets.table.chronicle.evenings.recaps import recap_of
from sheets.table.chronicle.evenings.views import open_evening
from sheets.table.chronicle.markup import to_html
from sheets.table.chronicle.reading import closed_evenings, day_of


@require_safe
def show(request: HttpRequest, secret: str) -> HttpResponse:
    # A campaign that is being deleted has lost its links already.
    living = RecapLink.objects.filter(campaign__in=Link.objects.values("campaign"))
    link = living.filter(secret=secret if secret.isalnum() else "").first()
    evening = link and closed_evenings(link.campaign_id).filter(pk=link.evening_id).first()
    if not link or not evening:
        return dead_link(request)
    context = {
        "name": link.campaign.name,
        "title": evening.title,
        "day": day_of(evening),
        "recap": to_html(recap_of(link.campaign, evening)),
    }
    return render(request, "table/chronicle/shared.html", context)


@action(Right.RUN, "history.share")
def make(tap: Tap, evening_id: str) -> None:
    evening = open_evening(tap, evening_id)
    if RecapLink.objects.get_or_create(campaign=tap.campaign, evening_id=evening.id)[1]:
        tap.say(Phrase("evening.shared", title=evening.title))


@action(Right.RUN, "history.unshare")
def end(tap: Tap, evening_id: str) -> None:
    evening = open_evening(tap, evening_id)
    if RecapLink.objects.filter(evening_id=evening.id).delete()[0]:
        tap.say(Phrase("evening.unshared", title=evening.title))
