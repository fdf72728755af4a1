from collections.abc import Iterable
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.web.fields import Flag, Form, Id, Number
from rules.character import Ability
from sheets.combat.encounters.forms import MOST_MINIONS, type_field
from sheets.core.fields import ABILITIES, DiceText

# Each target of a spell takes a roll of its own.
MOST_TARGETS = 60


class _Counts(Form):
    """`count.ID` is how many of that monster or group are targets, or can be reached."""

    def __init__(self, *args: Any, ids: Iterable[str] = (), **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for each in ids:
            self.fields[f"count.{each}"] = Number(0, MOST_MINIONS, default=0, label=_("How many"))


class AimForm(_Counts):
    means = Id()
    target = Id(required=False)
    slot = Id(required=False)
    ranged = Flag(label=_("From more than 5 ft away"))
    hit = Flag()  # the attack was rolled at the table, and only its damage is left
    critical = Flag()


class TypedForm(_Counts):
    """A saving attack that is no spell."""

    dc = Number(1, 50, label=_("Your DC"))
    save = forms.TypedChoiceField(label=_("Target's save"), choices=ABILITIES, coerce=Ability)
    damage = DiceText(label=_("Damage dice"), required=False)
    type = type_field()
    half = Flag(label=_("Whoever resists takes half"))


class ForceForm(_Counts):
    means = Id()
    slot = Id(required=False)
    targets = Number(0, MOST_TARGETS, default=0, label=_("How many targets"))  # that have no name
