from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.web.fields import Flag, Form, Id, Number, Text
from campaigns.wording import word
from sheets.core.fields import SIZES
from sheets.core.holdings import Holding
from sheets.models import HolderKind

MOST_SLOTS = 100_000


class NewStoreForm(Form):
    name = Text(label=_("Name"), required=False)
    model = Id()
    purse = Id(required=False)


class LeavingForm(Form):
    place = Text(label=_("Left behind at"))


class StashForm(Form):
    name = Text(label=_("Name"))


class VehicleForm(StashForm):
    fixed_slots = Number(1, MOST_SLOTS, label=_("Slots"))


class AnimalForm(StashForm):
    size = forms.ChoiceField(label=_("Size"), choices=SIZES)
    speed = Number(0, 999, label=_("Speed"))
    str_mod = Number(-5, 10, label=_("STR modifier"))
    con_mod = Number(-5, 10, label=_("CON modifier"))
    powerful_build = Flag(label=_("Carries as if one size larger"))


def form_of(holding: Holding) -> type[Form]:
    by_kind: dict[str, type[Form]] = {
        HolderKind.ANIMAL: AnimalForm,
        HolderKind.VEHICLE: VehicleForm,
    }
    return by_kind.get(holding.row.kind, StashForm)


def values_of(holding: Holding) -> dict[str, Any]:
    values = {field: getattr(holding.row, field) for field in form_of(holding).base_fields}
    return values | {"name": word(holding.label)}
