from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.web.fields import Flag, Form, Number, choices
from rules.damage import DamageType

MOST_HP = 9999


class AmountForm(Form):
    amount = Number(0, MOST_HP, label=_("Amount"))


class DamageForm(AmountForm):
    type = forms.ChoiceField(
        label=_("Type"), choices=choices((each, each.label) for each in DamageType), required=False
    )
    magical = Flag(label=_("Magical, or not from a weapon"))
    critical = Flag(label=_("Critical hit"))
