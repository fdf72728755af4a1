from collections.abc import Mapping
from typing import Any

from django import forms
from django.db.models import Q
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from campaigns.history.views import LAST_REVISION
from campaigns.models import Entry
from campaigns.web.fields import Form, Number
from sheets.table.history.topics import TOPICS


class FilterForm(Form):
    start = Number(1, LAST_REVISION, required=False)

    def __init__(self, query: QueryDict, holders: Mapping[str, Any], actors: Mapping[str, Any]):
        super().__init__(query)
        topics = {name: label for name, (label, _wanted) in TOPICS.items()}
        filters = {
            "about": (_("Concerning"), _("Everyone"), holders),
            "by": (_("Done by"), _("Everyone"), actors),
            "kind": (_("Kind"), _("Everything"), topics),
        }
        for name, (label, unfiltered, options) in filters.items():
            if options:
                choices = [("", unfiltered), *options.items()]
                self.fields[name] = forms.ChoiceField(label=label, choices=choices, required=False)

    def selects(self) -> list[tuple[str, Any, Any, Any]]:
        """Each filter's name, label, choices and value."""
        return [
            (name, field.label, field.choices, self.data.get(name))
            for name, field in self.fields.items()
            if isinstance(field, forms.ChoiceField)
        ]


def wanted_by(chosen: Mapping[str, Any]) -> Q:
    wanted = Q()
    if chosen.get("about"):
        wanted &= Entry.about(chosen["about"])
    if chosen.get("by"):
        wanted &= Q(actor_id=chosen["by"])
    if chosen["kind"]:
        wanted &= TOPICS[chosen["kind"]][1]
    return wanted
