from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.web.fields import Flag, Form, Number, Text, choices, lazy_word
from rules.abilities import ability_label
from rules.character import Ability, Casting
from rules.classes import HIGHEST_LEVEL, HIT_DICE, casting_label
from sheets.core.fields import ABILITIES, NONE, SIZES, Suggesting

CLASS_ROWS = (1, 2, 3)
HIT_DIE_CHOICES = [(str(sides), f"d{sides}") for sides in HIT_DICE]


class OptionalAbility(forms.TypedChoiceField):
    def __init__(self, **options: Any) -> None:
        super().__init__(
            choices=[*NONE, *ABILITIES],
            coerce=Ability,
            empty_value=None,
            required=False,
            **options,
        )


class BasicsForm(Form):
    name = Text(label=_("Name"))
    species = Text(label=_("Species"), required=False, widget=Suggesting("all-species"))
    size = forms.ChoiceField(label=_("Size"), choices=SIZES)
    speed = Number(0, 500, label=_("Speed (ft)"))
    max_hp = Number(1, 9999, label=_("Maximum HP"))
    saves = forms.MultipleChoiceField(
        label=_("Saving throw proficiencies"),
        choices=ABILITIES,
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )
    tough = Flag(label="Tough", help_text=_("+2 HP a level, and a save against new exhaustion."))
    durable = Flag(label="Durable", help_text=_("Hit dice heal more, and rests do more good."))
    heavy_armor_master = Flag(
        label="Heavy Armor Master", help_text=_("In heavy armor, plain weapons do 3 less damage.")
    )
    powerful_build = Flag(label="Powerful Build", help_text=_("Slots as if one size larger."))

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for ability in Ability:
            label = lazy_word(ability_label(ability))
            self.fields[f"score_{ability}"] = Number(1, 30, label=label, initial=10)

    def scores(self) -> list[forms.BoundField]:
        return [self[f"score_{ability}"] for ability in Ability]


class NewCharacterForm(BasicsForm):
    """What is left blank follows from the species and the classes."""

    size = forms.ChoiceField(
        label=_("Size"), choices=[("", _("by species")), *SIZES], required=False
    )
    speed = Number(0, 500, label=_("Speed (ft)"), required=False)
    max_hp = Number(1, 9999, label=_("Maximum HP"), required=False)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["speed"].widget.attrs["placeholder"] = _("by species")
        self.fields["max_hp"].widget.attrs["placeholder"] = _("average")
        for row in CLASS_ROWS:
            widget = Suggesting("all-classes")
            self.fields[f"class_{row}"] = Text(label=_("Class"), required=row == 1, widget=widget)
            self.fields[f"level_{row}"] = Number(
                1, HIGHEST_LEVEL, default=1, label=_("Level"), initial=1
            )
            self.fields[f"hit_die_{row}"] = forms.ChoiceField(
                label=_("Hit die"), choices=[("", _("by class")), *HIT_DIE_CHOICES], required=False
            )

    def classes(self) -> list[list[forms.BoundField]]:
        parts = ("class", "level", "hit_die")
        return [[self[f"{part}_{row}"] for part in parts] for row in CLASS_ROWS]


class ClassForm(Form):
    name = Text(label=_("Class"), widget=Suggesting("all-classes"))
    level = Number(1, HIGHEST_LEVEL, default=1, label=_("Level"))
    hit_die = forms.TypedChoiceField(
        label=_("Hit die"), choices=HIT_DIE_CHOICES, coerce=int, required=False
    )
    subclass = Text(label=_("Subclass"), required=False, widget=Suggesting("all-subclasses"))
    casting = forms.TypedChoiceField(
        label=_("Spell slots as"),
        choices=choices((each, casting_label(each)) for each in Casting),
        coerce=Casting,
        required=False,
    )
    spell_ability = OptionalAbility(label=_("Ability"))
