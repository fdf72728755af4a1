from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaigns.web.fields import Flag, Form, Number, Text, choices
from rules.adjustments import TARGETS, effect_label
from rules.character import AdjustBy, Adjustment


class BoonForm(Form):
    target = forms.ChoiceField(label=_("Applies to"), choices=choices(TARGETS.items()))
    effect = forms.ChoiceField(
        label=_("Effect"), choices=choices((each, effect_label(each)) for each in AdjustBy)
    )
    amount = Number(-999, 999, label=pgettext_lazy("adjustment", "Value"))


class AdjustmentForm(BoonForm):
    name = Text(label=_("Name"))


class SizeForm(Form):
    steps = Number(-1, 1)


class MagicForm(Form):
    needs_attunement = Flag(label=_("Needs attunement"))
    bonus = Number(-9, 9, default=0, label=_("Magical bonus to AC"))


def values_of(adjustment: Adjustment) -> dict[str, Any]:
    return {name: getattr(adjustment, name) for name in AdjustmentForm.base_fields}
