from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.web.fields import Flag, Form, Notes, Text, choices
from rules.phrases import Phrase
from sheets.models.chronicle import LONGEST_NOTE, NoteKind, QuestState

KINDS = choices((kind, Phrase(f"note.kind.{kind}")) for kind in NoteKind)
STATES = choices((state, Phrase(f"quest.{state}")) for state in QuestState)
MOST_ALIASES = 500  # characters


class _NoteFields(Form):
    text = Notes(
        LONGEST_NOTE,
        rows=6,
        label=_("Text"),
        help_text=_(
            "**bold**, *italics*, - lists. Names of notes and characters become links; "
            "for an item write [[its name]]."
        ),
    )
    kind = forms.ChoiceField(label=_("Kind"), choices=KINDS, required=False)


class NewNoteForm(_NoteFields):
    title = Text(label=_("Title"), required=False)
    secret = Flag()


class NoteForm(_NoteFields):
    title = Text(label=_("Title"))
    aliases = Text(
        MOST_ALIASES,
        label=_("Also called"),
        required=False,
        help_text=_("Further names that lead here, separated by semicolons."),
    )


class StateForm(Form):
    state = forms.ChoiceField(choices=STATES)


class AudienceForm(Form):
    secret = Flag()
