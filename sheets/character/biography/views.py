from django.http import HttpResponse

from campaigns.access import Need, Right
from campaigns.web.pages import Visit, page
from campaigns.web.taps import Tap, action
from rules.phrases import Phrase, Refusal
from sheets.character.biography import pictures
from sheets.character.biography.forms import (
    BiographyForm,
    PortraitForm,
    PrivateForm,
    biography_of,
    private_notes_of,
)
from sheets.core.editing import read_edits
from sheets.core.loader import open_sheet
from sheets.models.private import Portrait, PrivateNote


@action(Right.PLAY, "biography.edit")
def edit(tap: Tap, holder_id: str) -> None:
    sheet = open_sheet(tap, holder_id)
    sheet.record.store(read_edits(tap, BiographyForm, biography_of(sheet), sheet.label, sheet.id))


@action(Right.PLAY, "biography.edit_private")
def edit_private(tap: Tap, holder_id: str) -> None:
    sheet = open_sheet(tap, holder_id, Need.PRIVATE)
    edits = tap.edits(PrivateForm, private_notes_of(sheet))
    if not edits:
        return
    PrivateNote.objects.update_or_create(
        campaign=tap.campaign,
        player_id=sheet.row.owner_id,
        sheet_id=sheet.id,
        defaults={"text": edits["private"]},
    )
    # The entry only brings the player's other devices up to date.
    tap.audience = tap.actor.id
    tap.say(Phrase("biography.private_saved"), sheet.id)


@page(Right.ENTER)
def show_portrait(visit: Visit, holder_id: str, portrait_id: str) -> HttpResponse:
    if open_sheet(visit, holder_id, Need.READ).record.portrait != portrait_id:
        raise Refusal("access.gone")
    image = bytes(visit.find(Portrait, portrait_id).image)
    # A new picture has a new address.
    headers = {"Cache-Control": "private, max-age=86400, immutable"}
    return HttpResponse(image, content_type="image/webp", headers=headers)


@page(Right.PLAY)
def portrait_form(visit: Visit, holder_id: str) -> HttpResponse:
    portrait = open_sheet(visit, holder_id).record.portrait
    context = {"id": holder_id, "portrait": portrait, "form": PortraitForm()}
    return visit.render("character/biography/_portrait.html", context)


def _shrink(visit: Visit) -> dict[str, bytes]:
    upload = visit.request.FILES.get("picture")
    data = upload.read(pictures.MOST_BYTES + 1) if upload else b""
    return {"image": data and pictures.shrunk(data)}


@action(Right.PLAY, "biography.upload_portrait", prepare=_shrink)
def upload_portrait(tap: Tap, holder_id: str, image: bytes) -> None:
    sheet = open_sheet(tap, holder_id)
    tap.read(PortraitForm)
    pictures.store_portrait(tap, sheet, image)
    tap.say(Phrase("portrait.changed", name=sheet.label), sheet.id)


@action(Right.PLAY, "biography.remove_portrait")
def remove_portrait(tap: Tap, holder_id: str) -> None:
    sheet = open_sheet(tap, holder_id)
    if sheet.record.portrait:
        tap.say(Phrase("portrait.removed", name=sheet.label), sheet.id)
        sheet.record.store({"portrait": ""})
