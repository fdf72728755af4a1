from typing import Any

from django.utils.translation import gettext_lazy as _

from campaigns.web.fields import Flag, Form, Notes, Text
from rules import catalogue
from rules.catalogue import Entry
from rules.things import Kind
from sheets.core.fields import Bulk, Money


class FollowForm(Form):
    follow = Flag()


class PriceForm(Form):
    """For armor, whose bulk follows from its size, and packs, whose bulk is their parts'."""

    cost_cp = Money(label=_("Price of one"), required=False)


class BulkForm(PriceForm):
    bulk = Bulk(label=_("Bulk of one"), initial=100)


class FiguresForm(BulkForm):
    capacity = Bulk(label=_("Capacity"), required=False, help_text=_("For containers."))


class OwnForm(FiguresForm):
    name = Text(label=_("Name"))
    notes = Notes(label=_("Notes"))
    field_order = ["name"]


def form_of(entry: Entry) -> type[Form]:
    if catalogue.find(entry.key) is None:
        return OwnForm
    if entry.thing.armor or entry.parts:
        return PriceForm
    return FiguresForm if entry.thing.kind == Kind.GEAR else BulkForm


def values_of(entry: Entry) -> dict[str, Any]:
    return {field: getattr(entry.thing, field) for field in form_of(entry).base_fields}
