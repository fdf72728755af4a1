"""Reading forms for taps."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils import translation

from rules.phrases import Phrase, Refusal, Value, named


@dataclass
class Feedback:
    """What a refusal tells the form that it came from."""

    bad_fields: list[str] = field(default_factory=list)
    moved: dict[str, list[str]] = field(default_factory=dict)
    offers: list[tuple[Phrase, str]] = field(default_factory=list)


def read_form(form: forms.Form, feedback: Feedback) -> dict[str, Any]:
    if form.is_valid():
        return form.cleaned_data
    feedback.bad_fields += form.errors
    problems = []
    for name, messages in form.errors.items():
        label = form.fields[name].label if name in form.fields else None
        problems.append(f"{label}: {messages[0]}" if label else str(messages[0]))
    raise Refusal("form.invalid", problems=problems)


def edited_in(data: Mapping[str, Any], names: Iterable[str]) -> set[str]:
    """Those of these fields that come with `was.NAME`, the value that the form showed."""
    return {name for name in names if f"was.{name}" in data}


def read_edits(form: forms.Form, current: Mapping[str, Any], feedback: Feedback) -> dict[str, Any]:
    edited = edited_in(form.data, form.fields)
    form.fields = {name: each for name, each in form.fields.items() if name in edited}
    edits = {}
    for name, value in read_form(form, feedback).items():
        each = form.fields[name]
        if not each.has_changed(current[name], form[name].data):
            continue
        if each.has_changed(current[name], _shown(form, name)):
            feedback.bad_fields.append(name)
            feedback.moved[name] = _as_sent(each, current[name])
            now = spoken(each, current[name])
            raise Refusal("form.conflict", field=str(each.label or name), now=now)
        edits[name] = value
    return edits


def _shown(form: forms.Form, name: str) -> Any:
    sent = form.data.getlist(f"was.{name}") if isinstance(form.data, QueryDict) else []
    was = QueryDict(mutable=True)
    was.setlist(name, [text for text in sent if text])
    if not was.getlist(name):
        del was[name]
    return form.fields[name].widget.value_from_datadict(was, form.files, name)


def _as_sent(each: forms.Field, value: Any) -> list[str]:
    if isinstance(value, bool):
        return ["on"] if value else []
    if isinstance(value, list):
        return [str(one) for one in value]
    return ["" if value is None else str(each.prepare_value(value))]


def spoken(each: forms.Field, value: Any) -> Value:
    """A field's value as a sentence would give it."""
    if isinstance(value, bool):
        return Phrase("yes") if value else Phrase("no")
    labels = {str(key): label for key, label in getattr(each, "choices", ())}
    texts = [text for text in _as_sent(each, value) if text]
    return [in_both_languages(labels[text]) if text in labels else text for text in texts] or "–"


def in_both_languages(lazy_text: object) -> Phrase:
    """A form's label for the history, which is read in either language."""
    texts = []
    for language in ("en", "de"):
        with translation.override(language):
            texts.append(str(lazy_text))
    return named(*texts)
