"""When the table meets next. The time names no zone: it is what the table's clocks will show."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import Any

from django import forms
from django.http import HttpResponse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from campaigns.access import Right
from campaigns.history import words
from campaigns.models import Campaign, Evening
from campaigns.web.fields import Form, Text
from campaigns.web.pages import Visit, page
from campaigns.web.taps import Tap, action
from rules.phrases import Phrase, Refusal

# The server keeps UTC, and a day is over everywhere this much later.
_LAST_ZONE = timedelta(hours=12)
USUAL_LENGTH = timedelta(hours=4)


class DayField(forms.DateField):
    def __init__(self, **options: Any) -> None:
        widget = forms.TextInput({"type": "date"})
        super().__init__(input_formats=["%Y-%m-%d"], widget=widget, **options)


class DateForm(Form):
    date = DayField(label=_("Date"), required=False)
    time = forms.TimeField(
        label=_("Time"),
        required=False,
        input_formats=["%H:%M"],
        widget=forms.TextInput({"type": "time"}),
    )
    place = Text(label=_("Where"), required=False)


@dataclass(frozen=True)
class Upcoming:
    day: date
    time: str
    place: str

    @property
    def when(self) -> str:
        return words.when(self.day.isoformat(), self.time)


def _today() -> date:
    return (timezone.now() - _LAST_ZONE).date()


def upcoming(campaign: Campaign) -> Upcoming | None:
    if campaign.next_date and (day := date.fromisoformat(campaign.next_date)) >= _today():
        return Upcoming(day, campaign.next_time, campaign.next_place)
    return None


def forget_until(campaign: Campaign, day: str) -> None:
    """An evening that is closed is no longer the next. Its time and place stay, for the form."""
    if campaign.next_date <= day:
        campaign.store({"next_date": ""})


@page(Right.RUN)
def form(visit: Visit) -> HttpResponse:
    campaign, coming = visit.campaign, upcoming(visit.campaign)
    values = {"date": coming and coming.day, "time": campaign.next_time}
    context = {"form": DateForm(initial=values | {"place": campaign.next_place}), "coming": coming}
    return visit.render("campaigns/history/_next_form.html", context)


@action(Right.RUN, "history.plan")
def plan(tap: Tap) -> None:
    """Without a date, it calls the next evening off."""
    data, campaign = tap.read(DateForm), tap.campaign
    if not data["date"] and campaign.next_date and not (data["time"] or data["place"]):
        campaign.store({"next_date": ""})
        tap.say(Phrase("evening.called_off"))
        return
    if not data["date"] or data["date"] < _today():
        tap.feedback.bad_fields.append("date")
        raise Refusal("evening.past")
    day, clock = data["date"].isoformat(), f"{data['time']:%H:%M}" if data["time"] else ""
    values = {"next_date": day, "next_time": clock, "next_place": data["place"]}
    if any(getattr(campaign, name) != value for name, value in values.items()):
        campaign.store(values)
        tap.say(Phrase("evening.planned", when=Phrase("evening.when", day=day, clock=clock)))


@page(Right.ENTER)
def calendar(visit: Visit) -> HttpResponse:
    """A calendar that has the evening already takes a later file as its update."""
    from icalendar import Calendar, Event  # noqa: PLC0415 (megabytes that few workers need)

    campaign = visit.campaign
    if not (coming := upcoming(campaign)):
        raise Refusal("access.gone")
    event, closed = Event(), Evening.objects.filter(campaign=campaign, reopened=False).count()
    event.add("uid", f"{campaign.id}-{closed + 1}@haversack")
    event.add("dtstamp", timezone.now())
    event.add("sequence", campaign.revision)
    event.add("summary", campaign.name)
    if coming.time:
        event.add("dtstart", datetime.combine(coming.day, time.fromisoformat(coming.time)))
        event.add("duration", USUAL_LENGTH)
    else:
        event.add("dtstart", coming.day)
    if coming.place and visit.has(Right.SEE_PARTY):
        event.add("location", coming.place)
    file = Calendar()
    file.add("prodid", "-//Haversack//EN")
    file.add("version", "2.0")
    file.add_component(event)
    headers = {"Content-Disposition": f'attachment; filename="haversack-{coming.day}.ics"'}
    return HttpResponse(file.to_ical(), "text/calendar; charset=utf-8", headers=headers)
