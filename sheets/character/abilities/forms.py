from collections.abc import Iterable
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaigns.web.fields import Flag, Form, Id, Notes, Number, choices, lazy_word
from campaigns.wording import word
from rules import catalogue
from rules.abilities import training_label
from rules.character import Training
from rules.search import fold
from rules.skills import Skill
from rules.things import ArmorKind
from sheets.character.characters.forms import OptionalAbility
from sheets.core.fields import DAMAGE_TYPES
from sheets.core.holdings import Sheet

Choices = list[tuple[str, Any]]

_TRAININGS = choices((each, training_label(each)) for each in Training)
_ARMOR: Choices = [
    (ArmorKind.LIGHT.value, pgettext_lazy("armor training", "Light")),
    (ArmorKind.MEDIUM.value, pgettext_lazy("armor training", "Medium")),
    (ArmorKind.HEAVY.value, pgettext_lazy("armor training", "Heavy")),
    (ArmorKind.SHIELD.value, pgettext_lazy("armor training", "Shields")),
]
_WEAPONS: Choices = [
    ("simple", pgettext_lazy("weapon training", "Simple weapons")),
    ("martial", pgettext_lazy("weapon training", "Martial weapons")),
    *choices(
        (each.thing.key, each.thing.label) for each in catalogue.mundane() if each.thing.weapon
    ),
]
LISTS: dict[str, tuple[Any, Choices]] = {
    "armor_training": (pgettext_lazy("training", "Armor"), _ARMOR),
    "weapon_training": (pgettext_lazy("training", "Weapons"), _WEAPONS),
    "resistances": (_("Resistances"), DAMAGE_TYPES),
    "vulnerabilities": (_("Vulnerabilities"), DAMAGE_TYPES),
    "immunities": (_("Immunities"), DAMAGE_TYPES),
}


def skills_in_order() -> list[Skill]:
    """By the alphabet of the reader's language."""
    return sorted(Skill, key=lambda skill: fold(word(skill.label)))


class RollForm(Form):
    what = Id()


class SwitchForm(Form):
    on = Flag()


class SkillsForm(Form):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for skill in skills_in_order():
            self.fields[skill] = forms.ChoiceField(label=lazy_word(skill.label), choices=_TRAININGS)


class ProficienciesForm(Form):
    languages = Notes(2000, 2, label=_("Languages"))
    other_proficiencies = Notes(2000, 2, label=_("Tools and other proficiencies"))
    natural_armor = Number(
        0, 30, default=0, label=_("Natural armor"), help_text=_("The AC before DEX; 0 for none.")
    )
    unarmored_ability = OptionalAbility(
        label=_("Unarmored Defense adds"), help_text=_("Barbarians and monks have theirs already.")
    )
    crit_from = Number(2, 20, default=20, label=_("Critical hit from"))
    other_darkvision = Number(
        0, 1000, default=0, label=_("Darkvision (ft)"), help_text=_("From a spell, item or class.")
    )
    species_darkvision = Flag(
        label=_("The species has darkvision"), help_text=_("It counts as low-light vision.")
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, (label, options) in LISTS.items():
            self.fields[name] = forms.MultipleChoiceField(
                label=label, choices=options, required=False, widget=forms.CheckboxSelectMultiple
            )


def skills_of(sheet: Sheet) -> dict[str, str]:
    return {skill: sheet.character.skills.get(skill, Training.NONE) for skill in Skill}


def proficiencies_of(sheet: Sheet) -> dict[str, Any]:
    record = sheet.record
    values = {name: getattr(record, name) for name in ProficienciesForm.base_fields}
    return values | {name: list(ticked(name, getattr(record, name))) for name in LISTS}


def ticked(name: str, stored: Iterable[str]) -> dict[str, Any]:
    """The labels of one of the `LISTS`, by key and in the form's order."""
    return {key: label for key, label in LISTS[name][1] if key in stored}
