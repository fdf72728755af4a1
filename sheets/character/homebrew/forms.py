"""One effect as a form, and back."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaigns.web.fields import Flag, Form, Id, Number, Text, choices
from campaigns.web.forms import Feedback, read_form
from campaigns.wording import word
from rules.effects import reading
from rules.effects.describing import UNITS
from rules.effects.model import VALUED, Change, Chip, Effect, End, Mode, Reach, Trigger
from rules.phrases import Phrase, Refusal, named
from sheets.core.fields import ABILITIES, DAMAGE_TYPES, NONE

OR = "|"
_UNITS = {**UNITS, "seconds": 1}


def _among(topic: str, options: Iterable[str]) -> list[tuple[str, Any]]:
    return choices((each, Phrase(f"{topic}.{each}")) for each in options if each)


def _choice(label: Any, options: list[tuple[str, Any]]) -> forms.ChoiceField:
    return forms.ChoiceField(label=label, choices=options, required=False)


def _formula(label: Any, **options: Any) -> Text:
    return Text(reading.LONGEST_TEXT, label=label, required=False, **options)


class PartForm(Form):
    """Which of the bearer's effects; none for a new one. `was` is its `version`."""

    part = Number(0, reading.MOST_EFFECTS, required=False)
    was = Id(required=False)


class CopyForm(Form):
    model = Id()


class NameForm(Form):
    name = Text(label=_("Name"))


class EffectForm(Form):
    name = Text(label=_("A name of its own"), required=False)
    trigger = _choice(_("When it counts"), _among("trigger", Trigger))
    chip = _choice(_("It depends on the moment"), NONE + _among("chip", Chip))
    needs = Text(reading.LONGEST_TEXT, label=_("Only together with"), required=False)
    cost = Id(label=pgettext_lazy("effect", "Costs"), required=False)
    points = Number(0, reading.MOST_POINTS, default=1, label=_("How many"))
    lasts = Number(0, 10**6, default=0, label=pgettext_lazy("effect", "Lasts"))
    unit = _choice(_("Unit"), _among("unit", reversed(_UNITS)))
    longer = _formula(_("That time, multiplied by"))
    ends = forms.MultipleChoiceField(
        label=_("It also"),
        choices=_among("end", End),
        widget=forms.CheckboxSelectMultiple,
        required=False,
    )
    reach = _choice(_("Affects"), _among("reach", Reach))
    most = _formula(_("How many"))
    aura = Flag(label=_("Companions nearby get it too"))
    save = _choice(_("Saving attack against"), NONE + ABILITIES)
    dc = _formula("DC", help_text=_("Blank: the spell save DC."))
    damage = _formula(_("Damage dice"))
    damage_type = _choice(_("Damage type"), NONE + DAMAGE_TYPES)
    heals = _formula(_("Heals, when it is switched on"))
    half = Flag(label=_("Half damage if it is resisted"))


class _Words(forms.Field):
    """Several selects of one name. `OR` between two joins them."""

    widget = forms.SelectMultiple

    def to_python(self, value: Any) -> str:
        words = " ".join(filter(None, value or ()))
        return words.replace(f" {OR} ", OR).strip(f" {OR}")


class ChangeForm(Form):
    targets = _Words(label=_("Applies to"), required=False)
    mode = _choice(_("Effect"), NONE + _among("mode", Mode))
    value = _formula(pgettext_lazy("adjustment", "Value"))
    type = _choice(_("Damage type"), NONE + DAMAGE_TYPES)
    when = _Words(label=_("Only if"), required=False)
    note = Text(reading.LONGEST_TEXT, label=_("Note on the roll"), required=False)


def as_query(effect: Effect) -> QueryDict:
    """What the form would send for it."""
    unit = next(name for name, size in _UNITS.items() if not effect.seconds % size)
    values: dict[str, Any] = {name: getattr(effect, name, "") for name in EffectForm.base_fields}
    values |= {
        "name": word(effect.label),
        "lasts": effect.seconds // _UNITS[unit] or "",
        "unit": unit if effect.seconds else "rounds",
    }
    for place, change in enumerate(effect.changes):
        own = {name: getattr(change, name) for name in ChangeForm.base_fields}
        own["when"] = " ".join(change.when).replace(OR, f" {OR} ").split()
        own["note"] = word(named(change.note, change.note_de))
        values |= {f"c{place}-{name}": value for name, value in own.items()}
    query = QueryDict(mutable=True)
    for name, value in values.items():
        if value is not False:
            query.setlist(name, [*map(str, value if isinstance(value, list | tuple) else [value])])
    return query


def change_forms(data: QueryDict) -> Iterator[ChangeForm]:
    """The forms of the changes that name a target."""
    for place in range(reading.MOST_CHANGES + 1):
        if any(data.getlist(f"c{place}-targets")):
            yield ChangeForm(data, prefix=f"c{place}")


def read_effect(data: QueryDict, old: Effect, feedback: Feedback) -> Effect:
    values = dict(read_form(EffectForm(data), feedback))
    seconds = values.pop("lasts") * _UNITS[values.pop("unit") or "rounds"]
    values |= {"seconds": seconds, "ends": " ".join(values["ends"])}
    for name in ("longer", "most", "dc", "damage", "heals", "seconds"):
        _checked(
            {name: values[name]} if values[name] else {}, feedback, name.replace("seconds", "lasts")
        )
    changes = tuple(_read_change(form, old, feedback) for form in change_forms(data))
    effect = reading.effect_from({name: value for name, value in values.items() if value != ""})
    if not (changes or effect.damage or effect.heals):
        raise Refusal("effect.incomplete")
    if effect.name == word(old.label):
        effect = replace(effect, name=old.name, name_de=old.name_de)
    return replace(effect, key=old.key, changes=changes)


def _read_change(form: ChangeForm, old: Effect, feedback: Feedback) -> Change:
    values = dict(read_form(form, feedback))
    values["mode"] = values["mode"] or Mode.ADD.value
    if values["mode"] not in VALUED:
        values["value"] = ""
    at = form.add_prefix("value" if values["mode"] in VALUED else "mode")
    (change,) = _checked({"changes": [values]}, feedback, at).changes
    for each in old.changes:
        # A note that was left as it is keeps its other language.
        if each.note and word(named(each.note, each.note_de)) == change.note:
            return replace(change, note=each.note, note_de=each.note_de)
    return change


def _checked(data: Mapping[str, Any], feedback: Feedback, field: str) -> Effect:
    try:
        return reading.effect_from(data)
    except Refusal:
        feedback.bad_fields.append(field)
        raise
