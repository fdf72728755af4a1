from collections.abc import Iterable, Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.web.fields import Flag, Form, Id, Number, Text, choices, lazy_word
from campaigns.wording import word
from rules.abilities import ability_label
from rules.character import Ability
from rules.damage import DamageType
from rules.dice import LARGEST_NUMBER
from rules.minions import Source
from rules.monsters import Monster, Strike
from rules.phrases import Phrase
from sheets.core.fields import CONDITIONS, DiceText

MOST_MINIONS = 200
MOST_ATTACKS = 8
LARGEST_BONUS = 40


def bonus_field(label: Any, **options: Any) -> Number:
    return Number(-LARGEST_BONUS, LARGEST_BONUS, label=label, **options)


def type_field() -> forms.ChoiceField:
    types = [*((each, each.label) for each in DamageType), ("", Phrase("monster.untyped"))]
    return forms.ChoiceField(label=_("Type"), choices=choices(types), required=False)


class EncounterForm(Form):
    name = Text(label=_("Name"))


class CountForm(Form):
    count = Number(1, MOST_MINIONS, default=1, label=_("How many"), initial=1)
    minion_hp = Number(1, LARGEST_NUMBER, required=False, label=_("As minions: HP each"))
    unseen = Flag(label=_("Hidden from the players"))


class PickForm(CountForm):
    key = Id()


class DamagePartsForm(Form):
    damage = DiceText(label=_("Damage"), required=False)
    type = type_field()
    extra = DiceText(label=_("Further damage"), required=False)
    extra_type = type_field()


class StrikeForm(DamagePartsForm):
    bonus = bonus_field(_("Attack bonus"), default=0)
    ranged = Flag(label=_("From more than 5 ft away"))
    magical = Flag(label=_("Magical, or not from a weapon"))


class NamedStrikeForm(StrikeForm):
    name = Text(label=_("Name"), required=False)


class MonsterForm(CountForm):
    name = Text(label=_("Name"))
    ac = Number(0, LARGEST_BONUS, label="AC")
    max_hp = Number(1, LARGEST_NUMBER, label="HP")
    dex_mod = bonus_field(lazy_word(Phrase("roll.initiative")), default=0)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for each in Ability:
            self.fields[f"save_{each}"] = bonus_field(lazy_word(ability_label(each)), default=0)

    def saves(self) -> list[forms.BoundField]:
        return [self[f"save_{each}"] for each in Ability]


class InitiativeForm(Form):
    initiative = Number(-20, 99, required=False, label=lazy_word(Phrase("roll.initiative")))


class CombatantForm(Form):
    name = Text(label=_("Name"))
    ac = Number(0, LARGEST_BONUS, label="AC")
    max_hp = Number(1, LARGEST_NUMBER, label="HP")
    minions = Number(0, MOST_MINIONS, default=0, label=_("Minions"))
    unseen = Flag(label=_("Hidden from the players"))
    conditions = forms.MultipleChoiceField(
        label=_("Conditions"),
        choices=CONDITIONS,
        widget=forms.CheckboxSelectMultiple,
        required=False,
    )


class HarmForm(Form):
    amount = Number(0, LARGEST_NUMBER, label=_("Damage"))
    type = type_field()
    magical = Flag(label=_("Magical, or not from a weapon"))
    source = forms.ChoiceField(
        label=_("Cause of the damage"),
        choices=choices((each, each.label) for each in Source),
        required=False,
    )
    in_reach = Number(
        1,
        MOST_MINIONS,
        default=1,
        label=_("Minions that can be reached"),
        help_text=_(
            "With the first target. In melee: within the weapon's reach. "
            "At a distance: in a straight line and within short range."
        ),
    )

    def clean_source(self) -> Source:
        return Source(self.cleaned_data["source"] or Source.ATTACK)


class OverkillForm(HarmForm):
    hp = Number(1, LARGEST_NUMBER, label=_("HP of each minion"))


def damage_parts(data: Mapping[str, Any]) -> tuple[tuple[str, str], ...]:
    parts = ((data["damage"], data["type"]), (data["extra"], data["extra_type"]))
    return tuple(part for part in parts if part[0])


def damage_values(damage: Iterable[tuple[str, str]]) -> dict[str, str]:
    slots = zip((("damage", "type"), ("extra", "extra_type")), damage, strict=False)
    return {name: value for names, part in slots for name, value in zip(names, part, strict=True)}


def strike_values(strike: Strike | None) -> dict[str, Any]:
    """What a `StrikeForm` shows."""
    values: dict[str, Any] = {"type": DamageType.SLASHING, "extra_type": DamageType.FIRE}
    if strike:
        values |= {"name": word(strike.label), "bonus": strike.bonus}
        values |= {"ranged": strike.ranged, "magical": strike.magical}
        values |= damage_values(strike.damage)
    return values


def monster_values(monster: Monster) -> dict[str, Any]:
    values = {"ac": monster.ac, "max_hp": monster.max_hp, "dex_mod": monster.dex_mod}
    saves = {f"save_{ability}": bonus for ability, bonus in monster.saves.items()}
    return {"name": word(monster.label), **values, **saves}
