from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.web.fields import Flag, Form, Id, Number, Text
from rules.classes import HIGHEST_LEVEL
from rules.levelling import MOST_XP
from sheets.character.characters.forms import HIT_DIE_CHOICES, OptionalAbility
from sheets.core.fields import Suggesting


class XpForm(Form):
    amount = Number(-MOST_XP, MOST_XP, label=_("XP"))


class LevelForm(Form):
    level = Number(1, HIGHEST_LEVEL)  # the one that the dialog showed
    class_id = Id(required=False)  # blank for a new class
    name = Text(label=_("Class"), required=False, widget=Suggesting("all-classes"))
    hit_die = forms.TypedChoiceField(
        label=_("Hit die"),
        choices=[("", _("by class")), *HIT_DIE_CHOICES],
        coerce=int,
        empty_value=None,
        required=False,
    )
    rolled = Flag()
    feat = Text(label=_("Or a feat"), required=False, widget=Suggesting("open-feats"))
    first = OptionalAbility(label=_("+1 to"))
    second = OptionalAbility(label=_("and +1 to"))
