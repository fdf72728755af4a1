from collections.abc import Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.web.fields import Flag, Form, Number, Text
from campaigns.wording import word
from rules import catalogue
from rules.beginnings import Bundle
from sheets.character.characters.forms import OptionalAbility
from sheets.core.fields import SIZES
from sheets.things.inventory.actions import counted

_UNKNOWN = {"invalid_choice": _("That is not on the list. Reload the page and choose again.")}


class OfferForm(Form):
    pick = forms.MultipleChoiceField(required=False, error_messages=_UNKNOWN)
    own = Text(label=_("Or one of your own"), required=False)

    def __init__(self, *args: Any, offered: Sequence[str] = (), **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        field = self.fields["pick"]
        assert isinstance(field, forms.MultipleChoiceField)
        field.choices = [(value, value) for value in offered]


class PointsForm(Form):
    first = OptionalAbility(label=_("+1 to"))
    second = OptionalAbility(label=_("and +1 to"))


class SpeciesForm(Form):
    size = forms.ChoiceField(label=_("Size"), choices=SIZES)
    speed = Number(0, 500, label=_("Speed (ft)"))
    species_darkvision = Flag()


class EquipmentForm(Form):
    """`line_N` is a bundle's value, or blank for nothing of that line."""

    gold = Flag()
    wear = Flag(label=_("Put on the armor and take up the first weapon"), initial=True)

    def __init__(self, *args: Any, lines: Sequence[Sequence[Bundle]], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for at, line in enumerate(lines):
            bundles = {_value(bundle): bundle for bundle in line}
            self.fields[f"line_{at}"] = forms.TypedChoiceField(
                label=_("Item %(number)s") % {"number": at + 1},
                choices=[*((k, _words(v)) for k, v in bundles.items()), ("", _("Nothing"))],
                coerce=bundles.__getitem__,
                initial=next(iter(bundles)),
                required=False,
                error_messages=_UNKNOWN,
            )

    def lines(self) -> list[forms.BoundField]:
        return [field for field in self if field.name.startswith("line_")]


def _value(bundle: Bundle) -> str:
    return " ".join(key if count == 1 else f"{key}:{count}" for key, count in bundle)


def _words(bundle: Bundle) -> str:
    return word([counted(catalogue.require(key).thing, count) for key, count in bundle])
