from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.web.fields import Form, Id, Notes, Number, Text
from campaigns.wording import word
from rules import spells
from rules.search import fold


class CoverForm(Form):
    cover = Text(label=_("Cover name"), required=False)


class NoteForm(Form):
    note = Notes(label=_("Note that only the GM sees"), rows=2)


class KeyForm(Form):
    key = Id()


class SpellForm(Form):
    key = forms.ChoiceField(label=_("Spell"))
    charges = Number(0, 99, default=1, initial=1, label=_("Charges"))
    dc = Number(0, 40, default=0, label=_("Own DC"))
    attack = Number(0, 40, default=0, label=_("Own attack bonus"))

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        named = ((each.key, word(each.label)) for each in spells.all_spells())
        field = self.fields["key"]
        assert isinstance(field, forms.ChoiceField)
        field.choices = sorted(named, key=lambda choice: fold(choice[1]))
