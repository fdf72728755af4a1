from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.web.fields import Form, Id, Notes, Number, Text, choices
from campaigns.wording import word
from rules.character import RestKind
from rules.feature_effects import HIGHEST_RECOVERED_SLOT, RECOVERIES
from rules.features import Listed
from rules.rests import RESTS
from rules.turn_options import Cost
from sheets.core.fields import Takes

MOST_USES = 9999
_RECOVERED = range(1, HIGHEST_RECOVERED_SLOT + 1)


class UsesForm(Form):
    count = Number(1, MOST_USES, default=1, label=_("How many"))


class HandsForm(Form):
    patient = Id(label=_("For whom"))
    points = Number(1, MOST_USES, label=_("HP to heal with"))


class RecoveryForm(Form):
    """`slots.LEVEL` is how many slots of that level return."""

    feature = forms.ChoiceField(choices=[(key, key) for key in RECOVERIES], required=False)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for level in _RECOVERED:
            self.fields[f"slots.{level}"] = Number(0, MOST_USES, default=0, label=_("How many"))


def slots_chosen(data: Mapping[str, int]) -> dict[int, int]:
    return {level: count for level in _RECOVERED if (count := data[f"slots.{level}"])}


class FeatureForm(Form):
    name = Text(label=_("Name"))
    maximum = Number(0, MOST_USES, required=False, label=_("Uses"))
    restored_by = forms.TypedChoiceField(
        label=_("Restored by"),
        choices=[("", _("by hand")), *choices((kind, rule.label) for kind, rule in RESTS.items())],
        coerce=RestKind,
        required=False,
    )
    takes = Takes()
    notes = Notes(label=_("Notes"))


class ClassFeatureForm(FeatureForm):
    """What is left blank follows the class table."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["maximum"].widget.attrs["placeholder"] = _("by class")
        for name in ("restored_by", "takes"):
            select = self.fields[name].widget
            select.choices = [("", _("by class")), *select.choices[1:]]


def values_of(listed: Listed, takes: Cost | None) -> dict[str, Any]:
    feature = listed.feature
    return {
        "name": word(listed.label),
        "maximum": feature.maximum,
        "restored_by": feature.restored_by or "",
        "takes": takes or "",
        "notes": feature.notes,
    }
