from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.web.fields import Flag, Form, Id, Number
from rules.damage import ANY_WEAPON, DamageType, Twist
from rules.dice import LARGEST_NUMBER
from sheets.core.fields import ABILITIES, DiceText


class AmountForm(Form):
    amount = Number(0, LARGEST_NUMBER, label=_("Amount"))


class BlowForm(Form):
    """What kind of damage it is. `vitals/health/_blow.html` draws it."""

    type = forms.ChoiceField(
        label=_("Type"), choices=[(t, t) for t in (ANY_WEAPON, *DamageType)], required=False
    )
    twist = forms.ChoiceField(
        label=_("This once"), choices=[(each, each) for each in Twist], required=False
    )
    magical = Flag()


def blow_of(data: Mapping[str, Any]) -> dict[str, Any]:
    """A `BlowForm` as arguments of `actions.hurt`."""
    return {"damage_type": data["type"], "magical": data["magical"], "twist": Twist(data["twist"])}


class DamageForm(AmountForm, BlowForm):
    critical = Flag()


class HealerForm(Form):
    healer = Id(label=_("Healer"))
    slot = Id(label=_("Paid with"), required=False)
    ability = forms.ChoiceField(choices=ABILITIES, required=False)


class HealingForm(Form):
    healing = DiceText(label=_("HP, or dice such as 1d8+3"))


class PotionForm(Form):
    holder = Id()
    item = Id()
