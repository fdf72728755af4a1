from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.web.fields import Form, Id, Notes, Number, Text
from campaigns.wording import word
from rules import spells
from rules.search import fold


class CoverForm(Form):
    cover = Text(label=_("Cover name"), required=False)


class GmNoteForm(Form):
    note = Notes(label=_("Note that only the GM sees"), rows=2)


class KeyForm(Form):
    key = Id()


class ItemSpellForm(Form):
    key = forms.ChoiceField(label=_("Spell"))
    charges = Number(0, 99, default=1, initial=1, label=_("Charges"))
    dc = Number(0, 40, default=0, label=_("Own DC"))
    attack = Number(0, 40, default=0, label=_("Own attack bonus"))

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        in_order = sorted(spells.all_spells(), key=lambda spell: fold(word(spell.label)))
        field = self.fields["key"]
        assert isinstance(field, forms.ChoiceField)
        field.choices = [(spell.key, word(spell.label)) for spell in in_order]
