"""What every form that sets values says and shows."""

from collections.abc import Mapping
from typing import Any

from django import forms

from campaigns.web import forms as web_forms
from campaigns.web.fields import Form
from campaigns.web.forms import edited_in, in_both_languages, spoken
from campaigns.web.taps import Tap
from rules.phrases import Phrase, Value


def read_edits(
    tap: Tap, form: type[Form], current: Mapping[str, Any], what: Value, *about: str
) -> dict[str, Any]:
    """The changed fields, with a headline that names them."""
    bound = form(tap.data, only=edited_in(tap.data, form.base_fields))
    edits, fields = web_forms.read_edits(bound, current, tap.feedback), bound.fields
    changes = [_change(fields[name], current[name], value) for name, value in edits.items()]
    if changes:
        tap.say(Phrase("edit.changed", name=what, changes=changes), *about)
    return edits


def _change(field: forms.Field, before: Any, after: Any) -> Phrase:
    label = in_both_languages(field.label)
    if isinstance(field.widget, forms.Textarea):
        return label
    return Phrase(
        "edit.field", field=label, before=spoken(field, before), after=spoken(field, after)
    )
