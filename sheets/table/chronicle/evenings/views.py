from typing import Any

from django.http import HttpResponse
from django.utils import timezone
from django.utils.translation import gettext as _

from campaigns import hooks
from campaigns.access import Right
from campaigns.history import dates, recaps
from campaigns.models import Campaign, Evening
from campaigns.scene import Scene, Seat
from campaigns.web.pages import Visit, page
from campaigns.web.panels import Page, Panel
from campaigns.web.routes import to
from campaigns.web.taps import Tap, action
from rules.phrases import Phrase, Refusal
from sheets.models.chronicle import RecapLink
from sheets.table.chronicle.evenings.drafts import draft, renewed
from sheets.table.chronicle.evenings.forms import EveningForm, values_of
from sheets.table.chronicle.evenings.recaps import card, recap_of
from sheets.table.chronicle.merging import check_length, merged_edits, tell_merge
from sheets.table.chronicle.reading import Chronicle, closed_evenings
from sheets.table.lending.actions import resume_loans


def open_evening(seat: Seat, evening_id: str) -> Evening:
    evening = seat.find(Evening, evening_id)
    if evening.reopened:
        raise Refusal("access.gone")
    return evening


def reopened(campaign: Campaign) -> Evening | None:
    return Evening.objects.filter(campaign=campaign, reopened=True).order_by("last_revision").last()


def _draft_of_tonight(campaign: Campaign, last: Evening | None) -> str:
    return draft(campaign, last.last_revision if last else 0, campaign.revision, standing=True)


def _tonight(last: Evening | None, resumed: Evening | None) -> str:
    """Differs once an evening is closed or reopened."""
    return "-".join(str(each.last_revision if each else 0) for each in (last, resumed))


@page(Right.RUN)
def closing(visit: Visit) -> HttpResponse:
    last = closed_evenings(visit.campaign.id).first()
    fresh = _draft_of_tonight(visit.campaign, last)
    if evening := reopened(visit.campaign):
        # "Sum up anew" sends the recap as it is typed by now, and takes only that field.
        fresh = renewed(visit.query.get("recap", evening.recap or ""), fresh)
        values = values_of(evening, fresh if "recap" in visit.query else evening.recap or fresh)
    else:
        number = closed_evenings(visit.campaign.id).count() + 1
        values = {"title": _("Evening %(number)s") % {"number": number}, "recap": fresh}
    context = {
        "form": EveningForm(initial=values),
        "is_stale": fresh != values["recap"],
        "at": _tonight(last, evening),
    }
    return visit.render("table/chronicle/_closing.html", context)


@action(Right.RUN, "history.close")
def close(tap: Tap) -> None:
    data, campaign = tap.read(EveningForm), tap.campaign
    last, resumed = closed_evenings(campaign.id).first(), reopened(campaign)
    try:
        tap.acts_on(_tonight(last, resumed))
    except Refusal:
        if last is None or resumed:
            raise
        _come_second(tap, last, data)
        return
    day = (data["date"] or timezone.localdate()).isoformat()
    evening = resumed or Evening(campaign=campaign)
    evening.recap = data["recap"] if "recap" in tap.data else _draft_of_tonight(campaign, last)
    evening.title, evening.notes, evening.date = data["title"], data["notes"], day
    evening.last_revision = campaign.revision + 1
    # The link of a reopened evening stays as it is, which may be ended.
    if not evening.reopened:
        RecapLink.objects.create(campaign=campaign, evening_id=evening.id)
    evening.reopened = False
    evening.save()
    dates.forget_until(campaign, day)
    tap.say(Phrase("evening.closed", title=evening.title))
    hooks.after_evening(tap)
    tap.goes_to = to(campaign.id, "chronicle")


def _come_second(tap: Tap, evening: Evening, typed: dict[str, Any]) -> None:
    """Another window has closed it. The lines that only this one has can be added."""
    edits = {}
    for name, text in (("recap", recap_of(tap.campaign, evening)), ("notes", evening.notes)):
        if new := [line for line in typed[name].splitlines() if line not in text.splitlines()]:
            edits[name] = "\n".join([text, *new]).strip()
    if not (edits and "add" in tap.data):
        if edits:
            tap.offer(Phrase("evening.offer_to_add"), add="on")
        raise Refusal("evening.closed_already", title=evening.title)
    for name, text in edits.items():
        check_length(tap, name, EveningForm.base_fields[name], text)
    evening.store(edits)
    tap.say(Phrase("evening.edited", title=evening.title))
    tap.goes_to = to(tap.campaign.id, "chronicle")


@page(Right.SEE_PARTY)
def show_recap(visit: Visit, evening_id: str) -> Page:
    evening = open_evening(visit, evening_id)
    context = {"evening": card(visit, Chronicle(visit), evening)}
    panels = {"main": [Panel("table/chronicle/_recap.html", context)]}
    return Page("table/chronicle/page.html", {"title": evening.title}, panels)


@page(Right.SEE_PARTY)
def show_log(visit: Visit, evening_id: str) -> HttpResponse:
    evening = open_evening(visit, evening_id)
    context = {"evening": evening, "log": recaps.recap(evening)}
    return visit.render("table/chronicle/_log.html", context)


@page(Right.RUN)
def correcting(visit: Visit, evening_id: str) -> HttpResponse:
    evening = open_evening(visit, evening_id)
    is_last = evening == closed_evenings(visit.campaign.id).first()
    context = {
        "evening": evening,
        "form": EveningForm(initial=values_of(evening, recap_of(visit.campaign, evening))),
        "can_reopen": is_last and not reopened(visit.campaign),
    }
    return visit.render("table/chronicle/_correcting.html", context)


@action(Right.RUN, "history.edit")
def edit(tap: Tap, evening_id: str) -> None:
    evening = tap.find(Evening, evening_id)
    shown = tap.data.get("was.recap", "") if evening.recap is None else evening.recap
    current = values_of(evening, EveningForm.base_fields["recap"].to_python(shown) or "")
    edits = merged_edits(tap, EveningForm, current, "recap", "notes")
    if day := edits.pop("date", None):
        edits["date"] = day.isoformat()
    if edits:
        evening.store(edits)
        tap.say(Phrase("evening.edited", title=evening.title))
        tell_merge(tap, edits, "recap", "notes")


@action(Right.RUN, "history.reopen")
def reopen(tap: Tap, evening_id: str) -> None:
    evening = open_evening(tap, evening_id)
    _check_is_last(tap, evening)
    evening.store({"reopened": True})
    tap.say(Phrase("evening.reopened", title=evening.title))
    resume_loans(tap, evening.last_revision)
    tap.goes_to = to(tap.campaign.id, "chronicle")


def _check_is_last(scene: Scene, evening: Evening) -> None:
    if evening != closed_evenings(scene.campaign.id).first() or reopened(scene.campaign):
        raise Refusal("evening.not_the_last")
