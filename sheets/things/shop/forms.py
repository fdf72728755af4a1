from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.web.fields import Flag, Form, Id, Number
from rules.sizes import Size
from rules.stacks import MOST_QUANTITY
from sheets.core.fields import SIZES, Money


class DealForm(Form):
    purse = Id(required=False)
    price = Money(label=_("Haggled price, in all"), required=False)


class SellForm(DealForm):
    count = Number(1, MOST_QUANTITY, required=False, label=_("How many"))
    treasure = Flag(
        label=_("At full value"), help_text=_("For gems, art and trade goods. Gear fetches half.")
    )


class BuyForm(DealForm):
    key = Id()
    size = forms.TypedChoiceField(
        label=_("Made for size"),
        choices=[("", _("to fit whoever gets it")), *SIZES],
        coerce=Size,
        required=False,
    )
    equip = Flag()
    count = Number(1, MOST_QUANTITY, default=1, label=_("How many"))


class RefillForm(DealForm):
    target = Id()


class AlterForm(DealForm):
    size = forms.TypedChoiceField(label=_("Size"), choices=SIZES, coerce=Size)
