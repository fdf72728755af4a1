from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaigns.web.fields import MOST_DIGITS, Flag, Form, Number, Text, choices
from campaigns.web.taps import Tap
from rules import clock
from rules.journeys import Catering
from rules.phrases import Phrase

_ANY = 10**MOST_DIGITS


class Amount(Number):
    """Of time. The rules refuse what is too much or runs backwards, and say why."""

    def __init__(self, label: object, default: int | None = None) -> None:
        super().__init__(-_ANY, _ANY, default=default, label=label)
        self.widget.attrs["inputmode"] = "numeric"


def _time_of_day() -> forms.TimeField:
    hint = _("Enter a time of day, such as 14:20.")
    return forms.TimeField(
        label=pgettext_lazy("of day", "Time"),
        input_formats=["%H:%M", "%H.%M", "%H,%M", "%H"],
        # A browser's own field for times may show AM and PM, which the clock does not.
        widget=forms.TextInput({"inputmode": "decimal", "autocomplete": "off"}),
        error_messages={"required": hint, "invalid": hint},
    )


class StepForm(Form):
    amount = Amount(_("How long"))
    unit = forms.ChoiceField(
        label=_("Unit"), choices=choices((unit, Phrase(f"unit.{unit}")) for unit in clock.UNITS)
    )


class SettingForm(Form):
    day = Number(1, clock.LAST_DAY, label=_("Day"))
    time = _time_of_day()


class ReminderForm(Form):
    name = Text(label=_("What happens"))
    time = _time_of_day()
    day = Number(1, clock.LAST_DAY, required=False, label=_("Day (blank: the next)"))
    public = Flag(label=_("The players see it"))


def catering_of(tap: Tap) -> Catering:
    """The fields `food` and `water` list who need not use their own."""
    return Catering(frozenset(tap.data.getlist("food")), frozenset(tap.data.getlist("water")))
