from django.http import HttpResponse

from campaigns.access import Right
from campaigns.scene import Seat
from campaigns.web.pages import Visit, page
from campaigns.web.panels import Page, Panel
from campaigns.web.taps import Tap, action
from rules import catalogue, wishes
from rules.catalogue import Category, Entry
from rules.phrases import Phrase, Refusal
from sheets.core.editing import read_edits
from sheets.core.listing import entries_of, entry_of
from sheets.models import ListedItem
from sheets.things.inventory.dialogs import MOST_RESULTS
from sheets.things.item_list import actions
from sheets.things.item_list.forms import FollowForm, OwnForm, form_of, values_of


def _entry(seat: Seat, key: str) -> Entry:
    """Coins keep their worth and bulk: payment counts on them."""
    entry = entry_of(seat.campaign.id, key)
    if entry.category == Category.COIN:
        raise Refusal("catalogue.unknown")
    return entry


def _listed_keys(seat: Seat) -> set[str]:
    return set(ListedItem.objects.filter(campaign=seat.campaign).values_list("key", flat=True))


@page(Right.RUN)
def show_list(visit: Visit) -> Page:
    listed = _listed_keys(visit)
    entries = [entry for key, entry in entries_of(visit.campaign.id).items() if key in listed]
    entries = [entry for entry in entries if entry.category != Category.COIN]
    lines = [(entry, catalogue.find(entry.key)) for entry in entries]
    return Page(
        "things/item_list/page.html",
        {},
        {"main": [Panel("things/item_list/_own.html", {"lines": lines})]},
    )


@page(Right.RUN)
def search(visit: Visit) -> HttpResponse:
    query = visit.searched
    entries = [e for e in entries_of(visit.campaign.id).values() if e.category != Category.COIN]
    found = wishes.search(query, entries)[0][:MOST_RESULTS] if query else []
    lines = [(entry, catalogue.find(entry.key)) for entry in found]
    return visit.render("things/item_list/_found.html", {"lines": lines, "query": query})


@page(Right.RUN)
def line_form(visit: Visit) -> HttpResponse:
    """Without a key, the form for a new line."""
    if "key" not in visit.query:
        return visit.render("things/item_list/_new.html", {"form": OwnForm()})
    entry = _entry(visit, visit.query.get("key", ""))
    context = {
        "entry": entry,
        "form": form_of(entry)(initial=values_of(entry)),
        "listed": entry.key in _listed_keys(visit),
        "original": catalogue.find(entry.key),
    }
    return visit.render("things/item_list/_edit.html", context)


@action(Right.RUN, "item_list.add")
def add(tap: Tap) -> None:
    data = tap.read(OwnForm)
    tap.say(Phrase("item_list.added", item=data["name"]))
    actions.add(tap, **data)


@action(Right.RUN, "item_list.change")
def change(tap: Tap, key: str) -> None:
    entry = _entry(tap, key)
    what = Phrase("item_list.line", item=entry.label)
    if edits := read_edits(tap, form_of(entry), values_of(entry), what):
        actions.change(tap, entry, edits)
    if tap.read(FollowForm)["follow"] and not entry.parts:
        # Without an edit, the things catch up with what an import or an earlier edit has changed.
        actions.follow(tap, entry.key, edits or actions.own_figures(entry))


@action(Right.RUN, "item_list.drop")
def drop(tap: Tap, key: str) -> None:
    restored = actions.drop(tap, _entry(tap, key))
    if restored and tap.read(FollowForm)["follow"]:
        actions.follow(tap, key, restored)
