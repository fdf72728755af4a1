"""A note's picture. It is taken as a portrait is, but kept large enough for a map."""

from django.http import HttpResponse

from campaigns import access
from campaigns.access import Right
from campaigns.web.pages import Visit, page
from campaigns.web.taps import Tap, action
from rules.phrases import Phrase, Refusal
from sheets.character.biography import pictures
from sheets.character.biography.forms import PortraitForm
from sheets.models.chronicle import Handout, Note
from sheets.table.chronicle.notes.views import open_to_change, store
from sheets.table.chronicle.reading import open_note

SIDE = 1024
MOST_KEPT = 100


@page(Right.SEE_PARTY)
def show(visit: Visit, note_id: str, picture_id: str) -> HttpResponse:
    if open_note(visit, note_id).picture_id != picture_id:
        raise Refusal("access.gone")
    image = bytes(visit.find(Handout, picture_id).image)
    # A new picture has a new address.
    headers = {"Cache-Control": "private, max-age=86400, immutable"}
    return HttpResponse(image, content_type="image/webp", headers=headers)


@page(Right.PLAY)
def form(visit: Visit, note_id: str) -> HttpResponse:
    context = {"note": open_note(visit, note_id), "form": PortraitForm()}
    return visit.render("table/chronicle/_handout.html", context)


def _shrink(visit: Visit) -> dict[str, bytes]:
    upload = visit.request.FILES.get("picture")
    data = upload.read(pictures.MOST_BYTES + 1) if upload else b""
    if len(data) > pictures.MOST_BYTES:
        raise Refusal("handout.too_large", most=pictures.MOST_MEGABYTES)
    return {"image": data and pictures.shrunk(data, SIDE)}


@action(Right.PLAY, "chronicle.attach", prepare=_shrink)
def attach(tap: Tap, note_id: str, image: bytes) -> None:
    """Earlier pictures stay for undo, until the campaign has too many."""
    note = open_to_change(tap, note_id)
    tap.read(PortraitForm)
    kept = Handout.objects.filter(campaign=tap.campaign)
    if kept.count() >= MOST_KEPT:
        others = Note.objects.filter(campaign=tap.campaign).exclude(pk=note.pk)
        kept.exclude(pk__in=others.values("picture_id")).only("pk").delete()
        if kept.count() >= MOST_KEPT:
            raise Refusal("handout.too_many", most=MOST_KEPT)
    private = note.audience not in (access.EVERYONE, access.GM_ID)
    handout = Handout.objects.create(campaign=tap.campaign, image=image, private=private)
    store(note, {"picture_id": handout.id})
    tap.say(Phrase("handout.attached", title=note.title))


@action(Right.PLAY, "chronicle.detach")
def detach(tap: Tap, note_id: str) -> None:
    note = open_to_change(tap, note_id)
    if note.picture_id:
        store(note, {"picture_id": ""})
        tap.say(Phrase("handout.removed", title=note.title))
