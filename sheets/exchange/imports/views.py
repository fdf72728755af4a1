from collections.abc import Callable
from functools import wraps

from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase

from campaigns.access import Right
from campaigns.web import errors
from campaigns.web.pages import View, Visit, enter, page, whole
from campaigns.web.panels import Page
from campaigns.web.routes import to
from campaigns.web.taps import Tap, action
from rules.phrases import Refusal
from rules.sizes import Size
from sheets.core import listing
from sheets.core.loader import load_party
from sheets.exchange.decoding import MOST_BYTES
from sheets.exchange.exports.character import Exported, read_character
from sheets.exchange.exports.limits import MOST_BYTES_IN_PLAY
from sheets.exchange.imports.characters.actions import import_character
from sheets.exchange.imports.characters.files import Parcel, load_character, review_character
from sheets.exchange.imports.characters.review import character_context, packing_context
from sheets.exchange.imports.handover import LONGEST_QUEUED, Handover
from sheets.exchange.imports.lists.merging import plan, save_item_list
from sheets.exchange.imports.lists.reading import Line, read_item_list
from sheets.exchange.imports.lists.review import following_context, list_context

_CHARACTER_FORM, _LIST_FORM = "exchange/imports/character.html", "exchange/imports/items.html"

CHARACTER = Handover[Parcel]("import-character", Parcel)
ITEM_LIST = Handover[list[Line]]("import-items", list[Line])

Reviewer = Callable[[Visit, bytes], Page]


def _reviewing(right: Right, form_view: View, form: str) -> Callable[[Reviewer], View]:
    """A POST that only reads, and so takes no lock. A refusal shows the form again."""

    def decorate(reviewer: Reviewer) -> View:
        @wraps(reviewer)
        def view(request: HttpRequest, campaign_id: str) -> HttpResponseBase:
            if request.method != "POST":
                return form_view(request, campaign_id)
            try:
                visit = enter(request, campaign_id, right)
            except Refusal as refusal:
                return errors.refused(request, refusal)
            return _answer(visit, reviewer, form)

        return view

    return decorate


def _answer(visit: Visit, reviewer: Reviewer, form: str) -> HttpResponse:
    pasted, upload = visit.request.POST.get("pasted", ""), visit.request.FILES.get("file")
    try:
        if upload is None and not pasted.strip():
            raise Refusal("import.nothing")
        raw = upload.read(MOST_BYTES_IN_PLAY + 1) if upload else pasted.encode(errors="replace")
        return whole(visit, reviewer(visit, raw))
    except Refusal as refusal:
        context = {"problem": refusal.phrase, "pasted": pasted}
        return whole(visit, Page(form, context), errors.status_of(refusal))


def _confirmation(sealed: str) -> dict[str, object]:
    """What is too large for a form's field is not carried: the file is sent once more."""
    if len(sealed) > MOST_BYTES:
        return {"sealed": "", "queued": False}
    return {"sealed": sealed, "queued": len(sealed) <= LONGEST_QUEUED}


@page(Right.PLAY)
def choose_character(visit: Visit) -> Page:
    return Page(_CHARACTER_FORM)


@_reviewing(Right.PLAY, choose_character, _CHARACTER_FORM)
def look_at_character(visit: Visit, raw: bytes) -> Page:
    entries = listing.entries_of(visit.campaign.id)
    found = review_character(raw, entries, for_a_player=bool(visit.actor.player_id))
    sealed = CHARACTER.seal(visit.campaign.id, found.parcel)
    context = character_context(found) | _confirmation(sealed)
    if found.derived.encumbered:
        context |= packing_context(visit, load_party(visit.campaign), found.derived)
    return Page("exchange/imports/character_review.html", context)


def _open_parcel(visit: Visit) -> dict[str, object]:
    if upload := visit.request.FILES.get("file"):
        parcel = Parcel(ours=load_character(upload.read(MOST_BYTES_IN_PLAY + 1)))
    else:
        parcel = CHARACTER.open(visit.campaign.id, visit.request.POST.get("sealed", ""))
    ours = None if parcel.arrival else read_character(parcel.ours, visit.campaign)
    return {"parcel": parcel, "ours": ours}


@action(Right.PLAY, "imports.save_character", prepare=_open_parcel)
def save_character(tap: Tap, parcel: Parcel, ours: Exported | None) -> None:
    size = next((each for each in Size if each == tap.data.get("size")), None)
    if size is None and parcel.arrival and parcel.arrival.asks_size:
        raise Refusal("import.choose_size")
    holder = import_character(tap, parcel, size, ours, pack=tap.data.get("pack") == "on")
    tap.goes_to = to(tap.campaign.id, "sheet", holder.id)


@page(Right.RUN)
def choose_items(visit: Visit) -> Page:
    return Page(_LIST_FORM)


@_reviewing(Right.RUN, choose_items, _LIST_FORM)
def look_at_items(visit: Visit, raw: bytes) -> Page:
    found = read_item_list(raw)
    steps = plan(visit.campaign.id, found.lines)
    context = list_context(steps, found.remarks)
    context |= following_context(load_party(visit.campaign), steps)
    sealed = ITEM_LIST.seal(visit.campaign.id, found.lines)
    return Page("exchange/imports/items_review.html", context | _confirmation(sealed))


def _open_lines(visit: Visit) -> dict[str, object]:
    return {"lines": ITEM_LIST.open(visit.campaign.id, visit.request.POST.get("sealed", ""))}


@action(Right.RUN, "imports.save_items", prepare=_open_lines)
def save_items(tap: Tap, lines: list[Line]) -> None:
    save_item_list(tap, lines, follow=tap.data.get("follow") == "on")
    tap.goes_to = to(tap.campaign.id, "item-list")
