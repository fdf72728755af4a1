from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from campaigns.access import Need, Right
from campaigns.web.taps import Tap, action
from rules import armor, trade
from sheets.core import reach
from sheets.core.holdings import Holding, Party
from sheets.core.listing import entry_of
from sheets.core.loader import load_party
from sheets.things.inventory.actions import size_for
from sheets.things.inventory.forms import PlacingForm
from sheets.things.inventory.places import open_place
from sheets.things.inventory.placing import ways_out
from sheets.things.inventory.views import open_item
from sheets.things.shop import actions
from sheets.things.shop.actions import Deal
from sheets.things.shop.forms import AlterForm, BuyForm, RefillForm, SellForm


@contextmanager
def _deal(
    tap: Tap,
    party: Party,
    holding: Holding,
    data: Mapping[str, Any],
    listed: Callable[[], int],
    *,
    pile: bool = False,
) -> Iterator[Deal]:
    """The listed price is only asked for when none was haggled, since there may be none."""
    purse = reach.open_holder(tap, party, data["purse"] or holding.id, Need.EDIT)
    reach.check_between(tap, party, holding, purse)
    price = listed() if data["price"] is None else data["price"]
    with ways_out(tap, pile=pile) as overrule:
        yield Deal(party, purse, price, overrule)


@action(Right.PLAY, "shop.buy", preview=True)
def buy(tap: Tap, holder_id: str) -> None:
    party = load_party(tap.campaign)
    buyer = reach.open_holder(tap, party, holder_id, Need.EDIT)
    data = tap.read(BuyForm)
    entry, count = entry_of(tap.campaign.id, data["key"]), data["count"]
    trade.check_tradable(entry.thing)
    place = open_place(tap, party, tap.read(PlacingForm)["to"] or buyer.id, Need.HELP)
    reach.check_between(tap, party, buyer, place.holding)
    with _deal(
        tap, party, buyer, data, lambda: trade.list_price(entry.thing, count), pile=True
    ) as deal:
        actions.buy(
            tap,
            deal,
            place,
            entry,
            count,
            data["size"] or size_for(place, buyer),
            equip=data["equip"],
        )


@action(Right.PLAY, "shop.sell", preview=True)
def sell(tap: Tap, holder_id: str, item_id: str) -> None:
    party, holding, thing = open_item(tap, holder_id, item_id)
    data = tap.read(SellForm)
    count, treasure = data["count"] or thing.quantity, data["treasure"]
    trade.check_tradable(thing)
    with _deal(
        tap, party, holding, data, lambda: trade.sale_price(thing, count, treasure=treasure)
    ) as deal:
        actions.sell(tap, deal, holding, thing, count)


@action(Right.PLAY, "shop.refill", preview=True)
def refill(tap: Tap, holder_id: str, item_id: str) -> None:
    party, holding, thing = open_item(tap, holder_id, item_id)
    data = tap.read(RefillForm)
    trade.check_refill(thing, data["target"])
    with _deal(tap, party, holding, data, lambda: trade.refill_cost(thing, data["target"])) as deal:
        actions.refill(tap, deal, holding, thing, data["target"])


@action(Right.PLAY, "shop.alter", preview=True)
def alter(tap: Tap, holder_id: str, item_id: str) -> None:
    party, holding, thing = open_item(tap, holder_id, item_id)
    data = tap.read(AlterForm)
    with _deal(
        tap, party, holding, data, lambda: armor.alteration_fee(trade.list_price(thing))
    ) as deal:
        actions.alter(tap, deal, holding, thing, data["size"])
