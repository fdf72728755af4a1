from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.web.fields import Flag, Form, Id, Number, Text, choices
from rules.abilities import ability_label
from rules.bestiary.model import MOST_STRIKES
from rules.character import Ability
from rules.phrases import Phrase
from rules.rolls import Edge
from rules.skills import Skill
from rules.spells import HIGHEST_SPELL_LEVEL
from sheets.combat.encounters.forms import LARGEST_BONUS, DamagePartsForm, StrikeForm, bonus_field
from sheets.core.fields import ABILITIES
from sheets.models.encounters import CallKind, DamageDice

EVERYONE = "all"
NOBODY = "none"


def _edge_field(label: Any) -> forms.ChoiceField:
    edges = choices((each, each.label) for each in Edge)
    return forms.ChoiceField(label=label, choices=edges, required=False)


def _dice_field() -> forms.ChoiceField:
    ways = choices((each, Phrase(f"call.dice_{each}")) for each in DamageDice)
    return forms.ChoiceField(label=_("Damage dice"), choices=ways, required=False)


class CallForm(Form):
    """Its targets are the one whose button was tapped (`only`), or else the ticked ones."""

    only = Id(required=False)
    targets = forms.Field(widget=forms.MultipleHiddenInput, required=False)
    name = Text(label=_("What for (the players read this)"), required=False)
    dc_shown = Flag(label=_("Show the DC"))
    edge = _edge_field(_("They roll with"))


class DefenseForm(CallForm, StrikeForm):
    bonus = bonus_field(_("Attack bonus"))
    edge = _edge_field(_("The attacker has"))
    crit_from = Number(2, 20, default=20, label=_("Critical hit from"))
    damage_dice = _dice_field()
    monster = Id(required=False, widget=forms.HiddenInput)
    attack = Number(0, 99, default=0)
    times = Number(1, MOST_STRIKES, default=1, label=_("Attacks on each target"))


class MoveForm(CallForm):
    """`aim.N` sends the Nth attack at someone else, or leaves it out."""

    move = Id()
    slot = Number(0, HIGHEST_SPELL_LEVEL, default=0)
    edge = _edge_field(_("The attacker has"))
    damage_dice = _dice_field()

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for place in range(MOST_STRIKES):
            self.fields[f"aim.{place}"] = Id(required=False)


class SaveForm(CallForm, DamagePartsForm):
    test = forms.ChoiceField(label=_("Saving throw"), choices=ABILITIES)
    dc = Number(1, LARGEST_BONUS, label="DC")
    half = Flag(label=_("Half damage on a success"))
    damage_dice = _dice_field()


class CheckForm(CallForm):
    test = forms.ChoiceField(
        label=_("Skill or ability"),
        choices=choices(
            [*((s, s.label) for s in Skill), *((a, ability_label(a)) for a in Ability)]
        ),
    )
    dc = Number(1, LARGEST_BONUS, label=_("DC, if any"), required=False)


FORMS: dict[str, type[CallForm]] = {
    CallKind.DEFENSE: DefenseForm,
    CallKind.SAVE: SaveForm,
    CallKind.CHECK: CheckForm,
}
