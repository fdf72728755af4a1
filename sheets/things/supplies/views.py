from typing import Any

from django.http import HttpResponse

from campaigns.access import Need, Right
from campaigns.web.fields import Form, Number, lazy_word
from campaigns.web.pages import Visit, page
from campaigns.web.taps import Tap, action
from rules import coins, supplies
from rules.phrases import Phrase, Refusal
from rules.stacks import MOST_QUANTITY
from rules.supplies import Supply
from rules.things import Kind
from sheets.core import reach
from sheets.core.holdings import Holding, Party
from sheets.core.loader import load_party
from sheets.core.saving import save_stocks, save_things
from sheets.things.inventory.actions import counted_coins, paid
from sheets.things.inventory.forms import PlacingForm
from sheets.things.inventory.places import open_place
from sheets.things.inventory.placing import ways_out


class CoinsForm(Form):
    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        for coin in reversed(coins.COPPER):
            label = lazy_word(Phrase(f"coin.{coin}"))
            self.fields[coin] = Number(0, MOST_QUANTITY, default=0, label=label)


def _open(tap: Tap, holder_id: str) -> tuple[Party, Holding]:
    party = load_party(tap.campaign)
    return party, reach.open_holder(tap, party, holder_id, Need.EDIT)


def _consume(tap: Tap, holder_id: str, supply: Supply) -> None:
    party, holding = _open(tap, holder_id)
    stock = supplies.consume(holding.stock, supply)
    left = supplies.amount(stock, supply)
    tap.say(Phrase(f"supplies.used_{supply}", name=holding.label, left=left), holding.id)
    save_stocks(tap, party, stock)


@action(Right.PLAY, "supplies.eat")
def eat(tap: Tap, holder_id: str) -> None:
    _consume(tap, holder_id, Supply.FOOD)


@action(Right.PLAY, "supplies.drink")
def drink(tap: Tap, holder_id: str) -> None:
    _consume(tap, holder_id, Supply.WATER)


def _refill(tap: Tap, holder_id: str, supply: Supply) -> None:
    party, holding = _open(tap, holder_id)
    stock = supplies.refill(holding.stock, supply)
    tap.say(Phrase(f"supplies.refilled_{supply}", name=holding.label), holding.id)
    save_stocks(tap, party, stock)


@action(Right.PLAY, "supplies.refill_box")
def refill_box(tap: Tap, holder_id: str) -> None:
    _refill(tap, holder_id, Supply.FOOD)


@action(Right.PLAY, "supplies.refill_skin")
def refill_skin(tap: Tap, holder_id: str) -> None:
    _refill(tap, holder_id, Supply.WATER)


@action(Right.PLAY, "supplies.fill_skins")
def fill_skins(tap: Tap, holder_id: str) -> None:
    party, holding = _open(tap, holder_id)
    stock = supplies.fill_skins(holding.stock)
    if stock == holding.stock:
        raise Refusal("supplies.skin_full")
    tap.say(Phrase("supplies.filled_skins", name=holding.label), holding.id)
    save_stocks(tap, party, stock)


def read_coins(tap: Tap) -> tuple[dict[str, int], list[Phrase]]:
    """The coins that a form names, and their wording."""
    counts = {coin: count for coin, count in tap.read(CoinsForm).items() if count}
    if not counts:
        raise Refusal("supplies.no_amount")
    return counts, counted_coins(counts)


@action(Right.PLAY, "supplies.receive_coins", preview=True)
def receive_coins(tap: Tap, holder_id: str) -> None:
    party, holding = _open(tap, holder_id)
    counts, said = read_coins(tap)
    holding = open_place(tap, party, tap.read(PlacingForm)["to"] or holding.id, Need.EDIT).holding
    tap.say(Phrase("item.added", name=holding.label, item=said), holding.id)
    with ways_out(tap) as overrule:
        things = coins.receive(holding.things, counts)
        save_things(tap, party, {holding.id: things}, overrule=overrule)


@action(Right.PLAY, "supplies.spend_coins", preview=True)
def spend_coins(tap: Tap, holder_id: str) -> None:
    """Those very coins if they are there; otherwise their worth, with change."""
    party, holding = _open(tap, holder_id)
    counts, said = read_coins(tap)
    tap.say(Phrase("supplies.spent", name=holding.label, coins=said), holding.id)
    purse = coins.purse(holding.things)
    if all(purse.get(coin, 0) >= count for coin, count in counts.items()):
        things = coins.remove(holding.things, counts)
    else:
        things = paid(tap, holding, holding.things, coins.worth(counts))
    with ways_out(tap, pile=False) as overrule:
        save_things(tap, party, {holding.id: things}, overrule=overrule)


@page(Right.PLAY)
def show_purse(visit: Visit, holder_id: str) -> HttpResponse:
    holding = load_party(visit.campaign).open(visit, holder_id, Need.TAKE)
    worth = coins.worth(coins.all_coins(holding.things))
    context = {
        "id": holder_id,
        "form": CoinsForm(),
        "stacks": [thing for thing in holding.things if thing.kind == Kind.COIN],
        "worth": worth,
        "stowed": worth - coins.worth(coins.purse(holding.things)),
        "can_edit": visit.may(Need.EDIT, holding.row),
    }
    return visit.render("things/supplies/_purse.html", context)


@page(Right.PLAY)
def show_stock(visit: Visit, holder_id: str) -> HttpResponse:
    sheet = load_party(visit.campaign).sheet(visit, holder_id, Need.TAKE)
    stock = sheet.stock
    context = {
        "id": holder_id,
        "stacks": [thing for thing in sheet.things if thing.kind == Kind.RATION],
        "rations": supplies.amount(stock, Supply.FOOD),
        "drinks": supplies.amount(stock, Supply.WATER),
        "can_box": supplies.topped_up(stock, Supply.FOOD) != stock,
        "can_pour": supplies.topped_up(stock, Supply.WATER) != stock,
        "can_edit": visit.may(Need.EDIT, sheet.row),
    }
    return visit.render("things/supplies/_stock.html", context)
