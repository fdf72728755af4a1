from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaigns.web.fields import Flag, Form, Id, Number, Text
from rules.clock import DAY, HOUR, MINUTE
from rules.conditions import Condition
from rules.effects import running
from rules.effects.model import ROUND, Running
from rules.effects.reading import LONGEST_TEXT
from rules.phrases import Refusal
from sheets.core.fields import CONDITIONS

_UNITS = [
    (ROUND, pgettext_lazy("duration", "Rounds")),
    (MINUTE, pgettext_lazy("duration", "Minutes")),
    (HOUR, pgettext_lazy("duration", "Hours")),
    (DAY, pgettext_lazy("duration", "Days")),
]


class StartForm(Form):
    key = Text(max_length=LONGEST_TEXT, label=_("Effect"))
    slot = Id(required=False)


class EndForm(Form):
    only = Flag()


class ImposeForm(Form):
    condition = forms.ChoiceField(
        label=_("Condition"),
        choices=[("", _("One of your own")), *CONDITIONS],
        required=False,
    )
    name = Text(label=_("Name, if it is your own"), required=False)
    note = Text(label=_("Reminder on every d20 roll"), required=False)
    source = Text(label=_("From whom or what"), required=False)
    lasts = Number(0, 366, default=0, label=_("Lasts"))
    unit = forms.TypedChoiceField(
        label=pgettext_lazy("duration", "Counted in"),
        choices=_UNITS,
        coerce=int,
        required=False,
    )


def imposed_from(data: dict[str, Any]) -> Running:
    if not data["condition"] and not data["name"]:
        raise Refusal("running.no_condition")
    condition = Condition(data["condition"]) if data["condition"] else None
    seconds = data["lasts"] * (data["unit"] or ROUND)
    return Running(running.imposing(condition, data["name"], data["note"], seconds), seconds)
