from django import forms
from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from campaigns.db.queries import prepared
from campaigns.web.fields import Form, Notes, Text
from sheets.core.holdings import Sheet
from sheets.models.private import PrivateNote


class BiographyForm(Form):
    background = Text(label=_("Background"), required=False)
    alignment = Text(label=_("Alignment"), required=False)
    appearance = Notes(label=_("Appearance"))
    traits = Notes(label=_("Traits, ideals, bonds and flaws"))
    notes = Notes(label=_("Shared notes"), help_text=_("Whoever sees this sheet can read them."))


class PrivateForm(Form):
    private = Notes(
        label=_("Private notes"),
        help_text=_(
            "Only your own link shows them. The GM, who can issue that link, "
            "and whoever hosts this Haversack could still get at them."
        ),
    )


class PortraitForm(Form):
    picture = forms.FileField(
        label=_("Picture"),
        help_text=_("JPEG, PNG, WebP or GIF. A large photo is made smaller."),
        widget=forms.FileInput({"accept": "image/jpeg,image/png,image/webp,image/gif"}),
        error_messages={"required": _("Choose a picture.")},
    )


def biography_of(sheet: Sheet) -> dict[str, str]:
    return {name: getattr(sheet.record, name) for name in BiographyForm.base_fields}


def private_notes_of(sheet: Sheet) -> dict[str, str]:
    """Its owner's. The caller must hold `Need.PRIVATE`."""
    return {"private": next((note.text for note in _notes(sheet.row.owner_id or "", sheet.id)), "")}


@prepared
def _notes(player_id: str, sheet_id: str) -> QuerySet[PrivateNote]:
    return PrivateNote.objects.filter(player_id=player_id, sheet_id=sheet_id)
