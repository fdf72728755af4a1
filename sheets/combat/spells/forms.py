from dataclasses import asdict, replace
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaigns.web.fields import Flag, Form, Id, Notes, Number, Text, choices
from campaigns.wording import word
from rules.classes import all_classes, class_label
from rules.effects.reading import MOST_EFFECTS
from rules.measures import measure
from rules.phrases import Phrase
from rules.spells import HEALING, HIGHEST_SPELL_LEVEL, SCHOOLS, TEMP_HP, KnownSpell, level_label
from sheets.core.fields import ABILITIES, DAMAGE_TYPES, NONE, DiceText, Suggesting

MOST_TARGETS = 20
MEASURES = ("casting_time", "range", "duration")

_LEVELS = choices((level, level_label(level)) for level in range(HIGHEST_SPELL_LEVEL + 1))
_SCHOOLS = choices((each, Phrase(f"school.{each}")) for each in SCHOOLS)
_ATTACKS = [("melee", _("Melee")), ("ranged", _("Ranged"))]
_ON_SAVE = [("", _("No damage")), ("half", _("Half damage")), ("full", _("Full damage"))]
_EFFECTS = [(HEALING, _("Healing")), (TEMP_HP, _("Temporary HP")), *DAMAGE_TYPES]


class SearchForm(Form):
    class_name = forms.ChoiceField(
        label=_("Class"),
        choices=[
            ("", _("All classes")),
            *choices((each.name, each.label) for each in all_classes() if each.spell_ability),
        ],
        required=False,
    )
    level = forms.TypedChoiceField(
        label=pgettext_lazy("spell", "Level"),
        choices=[("", _("All levels")), *_LEVELS],
        coerce=int,
        empty_value=None,
        required=False,
    )


class LearnForm(Form):
    key = Id()
    class_name = Text(required=False)


class PrepareForm(Form):
    prepared = Flag()


class SlotForm(Form):
    slot = Id()
    regain = Flag()


class VariantForm(Form):
    variant = Number(0, MOST_EFFECTS - 1, default=0, label=_("Effect"))


class CastForm(VariantForm):
    slot = Id(required=False)
    roll = Flag()
    targets = Number(1, MOST_TARGETS, default=1, label=_("Targets"))


class SpellForm(Form):
    name = Text(label=_("Name"))
    notes = Notes(label=_("Notes"))
    level = forms.TypedChoiceField(
        label=pgettext_lazy("spell", "Level"), choices=_LEVELS, coerce=int, initial=1
    )
    school = forms.ChoiceField(label=_("School"), choices=NONE + _SCHOOLS, required=False)
    class_name = Text(label=_("Class"), required=False, widget=Suggesting("all-classes"))
    ability = forms.ChoiceField(
        label=_("Ability"), choices=[("", _("The class's")), *ABILITIES], required=False
    )
    casting_time = Text(label=_("Casting time"), required=False)
    range = Text(label=_("Range"), required=False)
    components = Text(label=_("Components"), required=False)
    duration = Text(label=_("Duration"), required=False)
    concentration = Flag(label=_("Concentration"))
    ritual = Flag(label=_("Ritual"))
    light = Flag(
        label=_("Sheds light while it lasts"), help_text=_("Such a cantrip needs concentration.")
    )
    attack = forms.ChoiceField(label=_("Attack roll"), choices=[*NONE, *_ATTACKS], required=False)
    save = forms.ChoiceField(label=_("Target's save"), choices=NONE + ABILITIES, required=False)
    on_save = forms.ChoiceField(label=_("If it resists"), choices=_ON_SAVE, required=False)
    effect = forms.ChoiceField(label=_("Effect"), choices=NONE + _EFFECTS, required=False)
    dice = DiceText(label=_("Dice"), required=False)
    more = DiceText(label=_("More dice each step"), required=False)
    second_type = forms.ChoiceField(
        label=_("Second damage type"),
        help_text=_("For the last dice of a sum such as 2d8+4d6."),
        choices=NONE + DAMAGE_TYPES,
        required=False,
    )
    adds_modifier = Flag(label=_("Add the ability's modifier to the dice"))


def values_of(known: KnownSpell) -> dict[str, Any]:
    """What the spell's form shows, in the reader's language."""
    spell = known.spell
    return asdict(spell) | {
        **{name: word(measure(getattr(spell, name))) for name in MEASURES},
        "name": word(spell.label),
        "class_name": word(class_label(known.class_name)),
        "notes": known.notes,
    }


def edited(known: KnownSpell, edits: dict[str, Any]) -> KnownSpell:
    own = {name: value for name, value in edits.items() if name in ("class_name", "notes")}
    figures = {name: value for name, value in edits.items() if name not in own}
    return replace(known, **own, spell=replace(known.spell, **figures))
