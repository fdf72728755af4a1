"""Closing a game night, and looking back at it."""

from datetime import date

from django import forms
from django.http import HttpResponse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from campaigns import hooks
from campaigns.access import Right
from campaigns.history.recaps import recap
from campaigns.models import Evening
from campaigns.web.fields import Form, Notes, Text
from campaigns.web.pages import Visit, page
from campaigns.web.panels import Panel
from campaigns.web.taps import Tap, action
from rules.phrases import Phrase


class EveningForm(Form):
    title = Text(label=_("Title of the evening"))
    notes = Notes(label=_("Notes"), help_text=_("The whole table can read these."))


class ClosingForm(EveningForm):
    date = forms.DateField(
        label=_("Date"),
        required=False,
        input_formats=["%Y-%m-%d"],
        widget=forms.TextInput({"type": "date", "data-today": True}),
    )


def panel(visit: Visit) -> Panel:
    rows = Evening.objects.filter(campaign=visit.campaign).order_by("-last_revision")
    evenings = [
        (pk, title, date.fromisoformat(day))
        for pk, title, day in rows.values_list("id", "title", "date")
    ]
    context = {"evenings": evenings, "can_close": visit.has(Right.RUN)}
    return Panel("campaigns/history/_evenings.html", context)


@page(Right.RUN)
def closing(visit: Visit) -> HttpResponse:
    return visit.render("campaigns/history/_closing.html", {"form": ClosingForm()})


@action(Right.RUN, "history.close")
def close(tap: Tap) -> None:
    data = tap.read(ClosingForm)
    Evening.objects.create(
        campaign=tap.campaign,
        title=data["title"],
        notes=data["notes"],
        date=(data["date"] or timezone.localdate()).isoformat(),
        last_revision=tap.campaign.revision + 1,
    )
    tap.say(Phrase("evening.closed", title=data["title"]))
    hooks.after_evening(tap)


@page(Right.SEE_PARTY)
def show(visit: Visit, evening_id: str) -> HttpResponse:
    evening = visit.find(Evening, evening_id)
    form = EveningForm(initial=_current(evening)) if visit.has(Right.RUN) else None
    context = {"evening": evening, "recap": recap(evening), "form": form}
    return visit.render("campaigns/history/_recap.html", context)


@action(Right.RUN, "history.edit")
def edit(tap: Tap, evening_id: str) -> None:
    evening = tap.find(Evening, evening_id)
    if edits := tap.edits(EveningForm, _current(evening)):
        evening.store(edits)
        tap.say(Phrase("evening.edited", title=evening.title))


def _current(evening: Evening) -> dict[str, str]:
    return {"title": evening.title, "notes": evening.notes}
