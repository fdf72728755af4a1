from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaigns.web.fields import Flag, Form, Id, Number, Text, choices
from rules import catalogue
from rules.attacks import PROPERTIES, REACH
from rules.phrases import Phrase
from rules.things import ArmorKind, Kind
from sheets.core.fields import ABILITIES, DAMAGE_TYPES, NONE, DiceText, Takes

FARTHEST = 9999

_AMMUNITION = choices(
    (entry.key, entry.label) for entry in catalogue.mundane() if entry.thing.kind == Kind.AMMUNITION
)
_ARMOR_KINDS = [
    (ArmorKind.LIGHT.value, _("Light armor")),
    (ArmorKind.MEDIUM.value, _("Medium armor")),
    (ArmorKind.HEAVY.value, _("Heavy armor")),
    (ArmorKind.SHIELD.value, _("Shield")),
]


class ChosenAttack(Form):
    attack = Id()
    critical = Flag()


class _Striking(Form):
    damage = DiceText(label=_("Damage dice"), required=False)
    damage_type = forms.ChoiceField(
        label=_("Damage type"), choices=NONE + DAMAGE_TYPES, required=False
    )
    ability = forms.ChoiceField(label=_("Ability"), choices=NONE + ABILITIES, required=False)
    crit_from = Number(2, 20, default=20, initial=20, label=_("Critical from"))
    short_range = Number(0, FARTHEST, default=0, label=_("Range, ft"))
    long_range = Number(0, FARTHEST, default=0, label=_("Long range"))


class AttackForm(_Striking):
    name = Text(label=_("Name"))
    proficient = Flag(label=_("Add the proficiency bonus"), initial=True)
    bonus = Number(-99, 99, default=0, label=_("Further bonus to hit"))
    reach = Number(0, FARTHEST, default=0, initial=REACH, label=_("Reach, ft"))
    takes = Takes()


class _Enchantable(Form):
    bonus = Number(-9, 9, default=0, label=_("Magic bonus"))


class WeaponForm(_Striking, _Enchantable):
    two_handed_damage = DiceText(label=_("With two hands"), required=False)
    extra_damage = DiceText(label=_("Extra dice"), required=False)
    extra_damage_type = forms.ChoiceField(
        label=_("Their damage type"), choices=NONE + DAMAGE_TYPES, required=False
    )
    ammunition = forms.ChoiceField(
        label=pgettext_lazy("weapon", "Ammunition"), choices=NONE + _AMMUNITION, required=False
    )
    martial = Flag(label=_("Martial weapon"))
    ranged = Flag(label=_("Ranged weapon"))
    properties = forms.MultipleChoiceField(
        label=_("Properties"),
        choices=choices((each, Phrase(f"property.{each}")) for each in PROPERTIES),
        widget=forms.CheckboxSelectMultiple,
        required=False,
    )


class ArmorForm(_Enchantable):
    kind = forms.TypedChoiceField(label=_("Kind"), choices=_ARMOR_KINDS, coerce=ArmorKind)
    ac = Number(0, 30, label=_("AC"))
    max_dex = Number(0, 10, required=False, label=_("DEX at most"))
    strength_needed = Number(0, 30, default=0, label=_("STR needed"))
    stealth_disadvantage = Flag(label=_("Disadvantage on Stealth"))
