from collections.abc import Iterable
from typing import Any

from django.http import HttpResponse

from campaigns.access import Need, Right
from campaigns.web.pages import Visit, page
from campaigns.web.panels import Page
from campaigns.wording import word
from rules import armor, catalogue, wearing, wishes
from rules.catalogue import Entry
from rules.inventory import bulk_of
from rules.phrases import Refusal
from sheets.core.holdings import Holding, Sheet
from sheets.core.listing import entries_of
from sheets.core.loader import load_party
from sheets.core.screens import HolderScreen, ItemScreen, in_item_dialog, on_store
from sheets.things.inventory.actions import fitting_size
from sheets.things.inventory.forms import AddForm, ItemForm, NewItemForm, has_a_free_kind, values_of

MOST_RESULTS = 30
_OFTEN = (catalogue.Category.PACK, catalogue.Category.SUPPLIES, catalogue.Category.AMMUNITION)


@page(Right.SEE_PARTY)
def show_store(visit: Visit, holder_id: str) -> Page:
    party = load_party(visit.campaign)
    holding = party.open(visit, holder_id, Need.READ)
    if isinstance(holding, Sheet):
        raise Refusal("access.gone")
    panels = on_store.panels(HolderScreen(visit, party, holding))
    return Page("things/inventory/store.html", {"name": holding.label}, panels)


@page(Right.ENTER)
def show_item(visit: Visit, holder_id: str, item_id: str) -> HttpResponse:
    party = load_party(visit.campaign)
    screen = ItemScreen(visit, party, *party.thing(visit, holder_id, item_id, Need.READ))
    context = {
        "thing": screen.thing,
        "parts": in_item_dialog.html(screen, but="rare"),
        "rare": in_item_dialog.html(screen, but="parts"),
    }
    return visit.render("things/inventory/_item.html", context)


@page(Right.PLAY)
def item_form(visit: Visit, holder_id: str, item_id: str) -> HttpResponse:
    _holding, thing = load_party(visit.campaign).thing(visit, holder_id, item_id, Need.EDIT)
    form = ItemForm(initial=values_of(thing, word(thing.label)))
    context = {"id": holder_id, "thing": thing, "form": form, "free_kind": has_a_free_kind(thing)}
    return visit.render("things/inventory/_edit.html", context)


@page(Right.PLAY)
def new_item_form(visit: Visit, holder_id: str) -> HttpResponse:
    holding = load_party(visit.campaign).open(visit, holder_id, Need.EDIT)
    form = NewItemForm(initial={"name": visit.searched})
    context = {"id": holder_id, "form": form, "on_a_sheet": isinstance(holding, Sheet)}
    return visit.render("things/inventory/_make_up.html", context)


@page(Right.PLAY)
def search(visit: Visit, holder_id: str) -> HttpResponse:
    """The dialog, or with `q` only its results. "10 torches" adds ten at a tap."""
    holding = load_party(visit.campaign).open(visit, holder_id, Need.EDIT)
    template = "_results" if "q" in visit.query else "_search"
    context = found(visit, holding, entries_of(visit.campaign.id).values())
    on_a_sheet = isinstance(holding, Sheet) and context["wish"].count == 1 and not context["size"]
    wearables = (entry for entry, *_rest in context["results"] if wearing.wearable(entry.thing))
    context["equips"] = {each.key for each in wearables if on_a_sheet}
    context["secrets"] = AddForm() if visit.has(Right.RUN) else None
    return visit.render(f"things/inventory/{template}.html", context)


def found(visit: Visit, holding: Holding, among: Iterable[Entry]) -> dict[str, Any]:
    """The entries that the query asks for, each with its count, its dice and its bulk."""
    wish = wishes.read(visit.searched)
    entries, size = wishes.search(wish.words, list(among))
    if not wish.words:
        entries.sort(key=lambda entry: entry.category not in _OFTEN)
    made_for = size or fitting_size(holding)
    results = []
    for entry in entries[:MOST_RESULTS]:
        dice = wish.dice_of(entry)
        count = len(dice) or wish.count
        results.append((entry, count, dice, bulk_of(armor.made_for(entry.thing, made_for)) * count))
    return {"id": holding.id, "results": results, "size": size, "wish": wish}
