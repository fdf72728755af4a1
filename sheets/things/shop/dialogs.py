from typing import Any

from django.http import HttpResponse

from campaigns.access import Need, Right
from campaigns.web.pages import Visit, page
from rules import armor, carriers, catalogue, resource_dice, trade, wearing
from rules.catalogue import Category
from rules.phrases import Refusal
from rules.resource_dice import Refill
from rules.search import is_named
from rules.things import Thing
from sheets.core import reach
from sheets.core.holdings import Sheet
from sheets.core.listing import entries_of, entry_of
from sheets.core.loader import load_party
from sheets.things.inventory.actions import fitting_size
from sheets.things.inventory.dialogs import found
from sheets.things.shop.forms import BuyForm, DealForm, SellForm
from sheets.things.shop.purses import purses


@page(Right.PLAY)
def shop(visit: Visit, holder_id: str) -> HttpResponse:
    """The dialog, or with `q` only its results."""
    buyer = reach.open_holder(visit, load_party(visit.campaign), holder_id, Need.EDIT)
    wares = [e for e in entries_of(visit.campaign.id).values() if e.category != Category.COIN]
    template = "_wares" if "q" in visit.query else "_shop"
    context = found(visit, buyer, wares)
    words = context["wish"].words
    context["carriers"] = offered = carriers.search(words) if words else []
    # Whoever types "mule" wants no amulet.
    context["carriers_first"] = any(is_named(words, each.names) for each in offered)
    return visit.render(f"things/shop/{template}.html", context)


@page(Right.PLAY)
def buy_form(visit: Visit, holder_id: str) -> HttpResponse:
    party = load_party(visit.campaign)
    buyer = reach.open_holder(visit, party, holder_id, Need.EDIT)
    entry = entry_of(visit.campaign.id, visit.query.get("key", ""))
    size = visit.query.get("size", "")
    initial = {"count": visit.query.get("count", "1")[:7], "size": size}
    context = {
        "id": buyer.id,
        "key": entry.key,
        "thing": entry.thing,
        "can_equip": isinstance(buyer, Sheet) and wearing.wearable(entry.thing),
        "form": BuyForm(initial=initial),
        "takers": reach.within(visit, party, Need.HELP),
        "purses": purses(visit, party, buyer),
    }
    return visit.render("things/shop/_buy.html", context)


def _about(visit: Visit, holder_id: str, item_id: str) -> tuple[Thing, dict[str, Any]]:
    party = load_party(visit.campaign)
    holding, thing = reach.open_thing(visit, party, holder_id, item_id, Need.EDIT)
    context = {"id": holder_id, "thing": thing, "purses": purses(visit, party, holding)}
    return thing, {**context, "form": DealForm()}


@page(Right.PLAY)
def sell_form(visit: Visit, holder_id: str, item_id: str) -> HttpResponse:
    thing, context = _about(visit, holder_id, item_id)
    entry = catalogue.find(thing.key)
    treasure = entry is not None and entry.category == Category.VALUABLE
    context["form"] = SellForm(initial={"count": thing.quantity, "treasure": treasure})
    return visit.render("things/shop/_sell.html", context)


@page(Right.PLAY)
def refill_form(visit: Visit, holder_id: str, item_id: str) -> HttpResponse:
    thing, context = _about(visit, holder_id, item_id)
    targets = resource_dice.refill_targets(thing)
    steps = [(target, _listed(thing, target)) for target in targets]
    priced = [target for target, refill in steps if refill]
    context |= {"steps": steps, "chosen": (priced[-1:] or list(targets) or [""])[0]}
    return visit.render("things/shop/_refill.html", context)


def _listed(thing: Thing, target: str) -> Refill | None:
    try:
        return resource_dice.refill_price(thing.die, target, trade.list_price(thing))
    except Refusal:
        return None


@page(Right.PLAY)
def alter_form(visit: Visit, holder_id: str, item_id: str) -> HttpResponse:
    thing, context = _about(visit, holder_id, item_id)
    if thing.armor is None:
        raise Refusal("armor.not_armor", name=thing.label)
    kind, sizes = thing.armor.kind, armor.alteration_sizes(thing.armor)
    wanted = fitting_size(context["purses"][0][0])
    context |= {
        "sizes": [(size, armor.armor_bulk(kind, size)) for size in sizes],
        "chosen": wanted if wanted in sizes else sizes[0],
    }
    return visit.render("things/shop/_alter.html", context)
