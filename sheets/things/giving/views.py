from collections.abc import Callable
from typing import Any

from django.http import HttpResponse
from django.utils.translation import gettext_lazy as _

from campaigns.access import Need, Right
from campaigns.web.fields import Form, Id, Number
from campaigns.web.forms import Feedback, read_form
from campaigns.web.pages import Visit, page
from campaigns.web.routes import to
from campaigns.web.taps import Tap, action
from rules import supplies
from rules.phrases import Phrase, Refusal
from rules.supplies import MOST_POURED, Supply
from sheets.core import reach
from sheets.core.holdings import Holding, Party
from sheets.core.loader import load_party
from sheets.core.saving import save_stocks
from sheets.things.inventory.actions import moved
from sheets.things.inventory.forms import CountForm
from sheets.things.inventory.offers import ranked
from sheets.things.inventory.places import Place

# The party after the given holder has received that many.
Gift = Callable[[Holding, int], Party]


class WaterForm(Form):
    to = Id()
    count = Number(1, MOST_POURED, default=1, label=_("How many"))


@page(Right.PLAY)
def give_form(visit: Visit, holder_id: str, item_id: str) -> HttpResponse:
    party = load_party(visit.campaign)
    source, thing = party.thing(visit, holder_id, item_id, Need.TAKE)

    def gift(target: Holding, count: int) -> Party:
        return party.with_things(moved(source, thing, Place(target), count))

    context = {
        "what": thing.label,
        "most": thing.quantity,
        "count": thing.quantity,
        "action": to(visit.campaign.id, "move-item", holder_id, item_id),
    }
    return _dialog(visit, party, source, gift, context)


@page(Right.PLAY)
def give_water_form(visit: Visit, holder_id: str) -> HttpResponse:
    party = load_party(visit.campaign)
    source = party.open(visit, holder_id, Need.TAKE)

    def gift(target: Holding, count: int) -> Party:
        stocks = supplies.pour(source.stock, target.stock, count)
        return party.with_things({stock.id: stock.things for stock in stocks})

    context = {
        "what": _("Water"),
        "water": True,
        "most": supplies.amount(source.stock, Supply.WATER),
        "count": 1,
        "action": to(visit.campaign.id, "give-water", holder_id),
    }
    return _dialog(visit, party, source, gift, context)


def _dialog(
    visit: Visit, party: Party, source: Holding, gift: Gift, context: dict[str, Any]
) -> HttpResponse:
    """The dialog, or with `count` only its receivers."""
    reach.check(visit, party, source)
    others = [each for each in reach.within(visit, party, Need.HELP) if each is not source]
    try:
        count = read_form(CountForm(visit.query), Feedback())["count"] or context["count"]
    except Refusal as refusal:
        context["problem"] = refusal.phrase
    else:
        offers = ranked(party, others, lambda target: gift(target, count))
        if possible := [offer for offer in offers if not offer.objection]:
            given = gift(party[possible[0].before.id], count)
            context |= {"offers": possible, "giver": ranked(party, [source], lambda _: given)[0]}
        elif offers:
            context["problem"] = offers[0].objection
    template = "_receivers" if "count" in visit.query else "_give"
    return visit.render(f"things/giving/{template}.html", {**context, "url": visit.request.path})


@action(Right.PLAY, "giving.give_water")
def give_water(tap: Tap, holder_id: str) -> None:
    party = load_party(tap.campaign)
    source = party.open(tap, holder_id, Need.TAKE)
    data = tap.read(WaterForm)
    target = party.open(tap, data["to"], Need.HELP)
    if target is source:
        raise Refusal("giving.to_oneself")
    reach.check_between(tap, party, source, target)
    stocks = supplies.pour(source.stock, target.stock, data["count"])
    said = Phrase("giving.water", count=data["count"], source=source.label, target=target.label)
    tap.say(said, source.id, target.id)
    save_stocks(tap, party, *stocks)
