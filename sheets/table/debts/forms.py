from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaigns.web.fields import Flag, Form, Id, Text
from sheets.core.fields import Money

_AMOUNT = pgettext_lazy("money", "Amount")
_EXAMPLE = _("For example: 12 gp 5 sp")


class DebtForm(Form):
    debtor = Id(required=False)
    creditor = Id(required=False)
    stranger = Text(label=_("Name, if it is someone else"), required=False)
    amount = Money(label=_AMOUNT, help_text=_EXAMPLE)
    reason = Text(label=_("What for"), required=False)


class PaymentForm(Form):
    amount = Money(label=_AMOUNT, required=False, help_text=_("Blank pays all of it."))
    common = Flag(label=_("Pay from the common purse"))


class PurseForm(Form):
    holder = Id()
    amount = Money(label=_AMOUNT, help_text=_EXAMPLE)
    way = forms.ChoiceField(choices=[("in", "in"), ("out", "out")])
