from django.http import HttpResponse

from campaigns.access import GM_ID, Right
from campaigns.models import new_id
from campaigns.web.pages import Visit, page
from campaigns.web.taps import Tap, action
from rules import clock
from rules.phrases import Phrase, Refusal
from sheets.vitals.clock import stepping
from sheets.vitals.clock.forms import ReminderForm, SettingForm, StepForm, catering_of
from sheets.vitals.clock.panels import reminders_for
from sheets.vitals.clock.stepping import now_in


@page(Right.RUN)
def time_form(visit: Visit) -> HttpResponse:
    now = now_in(visit.campaign)
    context = {
        "now": clock.label(now),
        "step": StepForm(initial={"amount": 1, "unit": "hours"}),
        "setting": SettingForm(initial={"day": clock.day_of(now), "time": clock.face(now)}),
        "reminder": ReminderForm(initial={"time": "00:00"}),
        "reminders": reminders_for(visit),
    }
    return visit.render("vitals/clock/_more.html", context)


@action(Right.RUN, "clock.pass_time", preview=True)
def pass_time(tap: Tap) -> None:
    data = tap.read(StepForm)
    seconds = data["amount"] * clock.UNITS[data["unit"]]
    then = clock.later(now_in(tap.campaign), seconds)
    tap.say(Phrase("clock.passed", span=clock.span(seconds), moment=clock.label(then)))
    stepping.pass_time(tap, seconds, catering_of(tap))


@action(Right.RUN, "clock.set")
def set_clock(tap: Tap) -> None:
    """No time passes for anything else."""
    data = tap.read(SettingForm)
    moment = clock.moment_at(data["day"], data["time"].hour, data["time"].minute)
    if moment != now_in(tap.campaign):
        tap.say(Phrase("clock.set", moment=clock.label(moment)))
        stepping.set_to(tap.campaign, moment)


@action(Right.RUN, "clock.remind")
def add_reminder(tap: Tap) -> None:
    data, now, others = tap.read(ReminderForm), now_in(tap.campaign), tap.campaign.reminders
    time = data["time"].hour, data["time"].minute
    at = clock.moment_at(data["day"], *time) if data["day"] else clock.next_at(now, *time)
    if at <= now:
        raise Refusal("clock.over", moment=clock.label(at))
    if len(others) >= clock.MOST_REMINDERS:
        raise Refusal("clock.too_many", most=clock.MOST_REMINDERS)
    new = {"id": new_id(), "name": data["name"], "at": at, "public": data["public"]}
    _tell(tap, Phrase("clock.reminder", name=data["name"], moment=clock.label(at)), data["public"])
    tap.campaign.store({"reminders": sorted([*others, new], key=lambda each: each["at"])})


@action(Right.RUN, "clock.forget")
def remove_reminder(tap: Tap, reminder_id: str) -> None:
    reminders = tap.campaign.reminders
    gone = next((each for each in reminders if each["id"] == reminder_id), None)
    if gone is None:
        raise Refusal("access.gone")
    _tell(tap, Phrase("clock.forgotten", name=gone["name"]), gone["public"])
    tap.campaign.store({"reminders": [each for each in reminders if each is not gone]})


def _tell(tap: Tap, said: Phrase, public: bool) -> None:
    tap.say(said)
    if not public:
        tap.audience = GM_ID
