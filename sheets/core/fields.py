"""Form fields for the game's own kinds of value."""

from collections.abc import Callable
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.web.fields import choices
from campaigns.wording import word
from rules import dice
from rules.abilities import ability_label
from rules.character import Ability
from rules.coins import parse_money
from rules.conditions import Condition
from rules.damage import DamageType
from rules.inventory import format_bulk, parse_bulk
from rules.phrases import Phrase, Refusal, money
from rules.sizes import Size
from rules.turn_options import Cost

MOST_COPPER = 10**10

SIZES = choices((size, size.label) for size in Size)
ABILITIES = choices((ability, ability_label(ability)) for ability in Ability)
CONDITIONS = choices((each, each.label) for each in Condition)
DAMAGE_TYPES = choices((each, each.label) for each in DamageType)
NONE = [("", "–")]


class Takes(forms.TypedChoiceField):
    """What it costs in a turn."""

    def __init__(self) -> None:
        costs = [*NONE, *choices((cost, Phrase(f"cost.{cost}")) for cost in Cost)]
        label = _("On the Play tab under")
        super().__init__(label=label, choices=costs, coerce=Cost, required=False)


class _Parsed(forms.Field):
    """Text that a rule reads. A blank one is None."""

    parse: Callable[[str], Any]
    inputmode = "text"

    def __init__(self, **options: Any) -> None:
        widget = forms.TextInput({"inputmode": self.inputmode, "autocomplete": "off"})
        super().__init__(widget=widget, error_messages={"required": _("Fill this in.")}, **options)

    def to_python(self, value: Any) -> Any:
        text = str(value or "").strip()
        try:
            return self.parse(text) if text else None
        except Refusal as refusal:
            raise forms.ValidationError(word(refusal.phrase)) from None


class Bulk(_Parsed):
    """In hundredths."""

    parse = staticmethod(parse_bulk)
    inputmode = "decimal"

    def prepare_value(self, value: Any) -> Any:
        return format_bulk(value) if isinstance(value, int) else value


def _price(text: str) -> int:
    copper = parse_money(text[:200])
    if copper > MOST_COPPER:
        raise Refusal("coins.unreadable")
    return copper


class Money(_Parsed):
    """In copper."""

    parse = staticmethod(_price)

    def prepare_value(self, value: Any) -> Any:
        return word(money(value)) if isinstance(value, int) else value


def _checked_dice(text: str) -> str:
    dice.parse(text)
    return text


class DiceText(_Parsed):
    """An expression such as 2d6+3, kept as typed. A blank one is an empty text."""

    parse = staticmethod(_checked_dice)

    def clean(self, value: Any) -> Any:
        return super().clean(value) or ""


class Suggesting(forms.TextInput):
    """Offers the options of a `<datalist>`, and takes anything else too."""

    def __init__(self, datalist: str) -> None:
        super().__init__({"list": datalist, "autocomplete": "off"})
