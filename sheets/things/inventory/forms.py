from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.web.fields import Flag, Form, Id, Notes, Number, Text, choices
from rules import catalogue
from rules.resource_dice import MOST_PIECES
from rules.sizes import Size
from rules.stacks import MOST_QUANTITY
from rules.things import Kind, Thing
from sheets.core.fields import NONE, SIZES, Bulk, DiceText, Money

PILE = "pile"

_KINDS = [
    (Kind.GEAR.value, _("Gear")),
    (Kind.ATTIRE.value, _("Clothes or jewellery")),
    (Kind.WEAPON.value, _("Weapon")),
]
_WEAPONS = [(e.key, e.label) for e in catalogue.mundane() if e.thing.kind == Kind.WEAPON]


class PlacingForm(Form):
    to = Id(required=False)  # a holder, a container or the pile
    overrule = Flag()


class CountForm(Form):
    count = Number(1, MOST_QUANTITY, required=False, label=_("How many"))


class SizeForm(Form):
    size = forms.TypedChoiceField(
        label=_("Made for size"), choices=SIZES, coerce=Size, required=False
    )


class WearForm(Form):
    attune = Flag()


class AddForm(CountForm):
    key = Id()
    pieces = Number(1, MOST_PIECES, required=False, label=_("How many"))  # of ammunition
    equip = Flag()
    unidentified = Flag(label=_("Add as unidentified"))


class ItemForm(Form):
    name = Text(label=_("Name"))
    quantity = Number(1, MOST_QUANTITY, default=1, label=_("Quantity"), initial=1)
    bulk = Bulk(label=_("Bulk of one"), initial=100)
    capacity = Bulk(label=_("Capacity"), required=False, help_text=_("For containers."))
    cost_cp = Money(label=_("Price of one"), required=False)
    kind = forms.TypedChoiceField(label=_("Kind"), choices=_KINDS, coerce=Kind, required=False)
    armor_size = forms.ChoiceField(label=_("Made for size"), choices=SIZES, required=False)
    uses = Number(0, 9999, required=False, label=_("Uses left"))
    recharge = DiceText(label=_("Back at dawn"), required=False)
    magical = Flag(label=_("Magical"), help_text=_("A magical container hides its contents' bulk."))
    notes = Notes(label=_("Notes"), help_text=_("Whoever sees the item can read these."))


class NewItemForm(ItemForm):
    like = forms.ChoiceField(
        label=_("As a weapon, it fights like"),
        choices=[*NONE, *choices(_WEAPONS)],
        required=False,
    )
    equip = Flag()


def values_of(thing: Thing, name: str) -> dict[str, Any]:
    """What the item's form shows."""
    values = {field: getattr(thing, field, None) for field in ItemForm.base_fields}
    return values | {"name": name, "armor_size": thing.armor.size if thing.armor else ""}


def has_a_free_kind(thing: Thing) -> bool:
    return not thing.weapon and thing.kind in dict(_KINDS)
