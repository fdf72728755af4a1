from typing import Any

from django import forms
from django.utils.functional import lazy
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.models import Campaign
from campaigns.web.fields import Flag, Form, Text
from rules.dying import deadliness
from rules.house_rules import MOST_PER_DAY, DeathRuling, FallRuling, MedicineRuling

_PER_DAY = [(str(count), str(count)) for count in range(MOST_PER_DAY + 1)]
_DEADLINESS = {ruling: deadliness(ruling) for ruling in DeathRuling}


def _with_odds(text: Any, ruling: DeathRuling) -> str:
    whole, tenth = divmod(_DEADLINESS[ruling], 10)
    odds = gettext("Six dice kill %(percent)s%% of the time.") % {"percent": f"{whole}.{tenth}"}
    return f"{text} {odds}"


def _ruling(label: Any, options: dict[Any, Any]) -> forms.ChoiceField:
    choices = [(ruling.value, text) for ruling, text in options.items()]
    return forms.ChoiceField(label=label, choices=choices, widget=forms.RadioSelect)


class HouseRulesForm(Form):
    name = Text(label=_("Name of the campaign"))
    rations_per_day = forms.TypedChoiceField(label=_("Rations a day"), choices=_PER_DAY, coerce=int)
    drinks_per_day = forms.TypedChoiceField(label=_("Drinks a day"), choices=_PER_DAY, coerce=int)
    penalty_on_player_rolls = Flag(
        label=_("The penalty die also applies to defense rolls and saving attacks")
    )
    fall_ruling = _ruling(
        _("When does going down add exhaustion?"),
        {
            FallRuling.AT_ZERO: _("Whenever HP reach 0."),
            FallRuling.LEFTOVER: _("Only when damage is left over at 0 HP."),
        },
    )
    death_ruling = _ruling(
        _("Three successes and three failures in one roll"),
        {
            ruling: lazy(_with_odds, str)(text, ruling)
            for ruling, text in (
                (DeathRuling.FAILURES_FIRST, _("The failures count first: dead.")),
                (DeathRuling.IN_ORDER, _("The dice are read in order, and the first three win.")),
            )
        },
    )
    medicine_ruling = _ruling(
        _("A failed Medicine check"),
        {
            MedicineRuling.SCORED: _("Counts against the patient, like a failed death save."),
            MedicineRuling.SUCCESSES_ONLY: _("Does no harm: only its successes count."),
        },
    )
    milestones = Flag(label=_("Play by milestones, and hide XP"))


def settings_of(campaign: Campaign) -> dict[str, Any]:
    return {name: getattr(campaign, name) for name in HouseRulesForm.base_fields}
