from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.web.fields import Flag, Form, Id, Number, choices
from rules.rolls import Edge
from sheets.core.fields import DiceText
from sheets.vitals.health.forms import BlowForm

MOST_BONUS = 50
QUICK_DICE = (4, 6, 8, 10, 12, 20)
MEGA = {"yes": True, "no": False}


class EdgeForm(Form):
    edge = forms.ChoiceField(choices=choices((each, each.label) for each in Edge), required=False)

    def clean_edge(self) -> Edge:
        return Edge(self.cleaned_data["edge"] or Edge.NORMAL)


class RangeForm(Form):
    crit_from = Number(2, 20, default=20, label=_("Critical hits from"))


class DefenseForm(EdgeForm, RangeForm):
    bonus = Number(-MOST_BONUS, MOST_BONUS, required=False, label=_("Attack bonus, if known"))
    distant = Flag()
    monster = Id(required=False)


class SavingAttackForm(EdgeForm):
    bonus = Number(-MOST_BONUS, MOST_BONUS, required=False, label=_("Save bonus, if known"))
    caster = Id(required=False)


class CriticalForm(BlowForm, RangeForm):
    damage = DiceText(label=_("The attack's usual damage"))
    mega = forms.ChoiceField(choices=[(each, each) for each in MEGA], required=False)


class FreeRollForm(EdgeForm):
    quick = DiceText(required=False)  # a die's own button, which the app rolls at once
    holder = Id(required=False)
    secret = Flag()


class ExpressionForm(Form):
    roll = DiceText(label=_("Dice"))
