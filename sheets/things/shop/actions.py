from dataclasses import dataclass, replace

from campaigns.access import Need
from campaigns.scene import Scene
from rules import armor, coins, stacks
from rules.catalogue import Entry
from rules.phrases import Phrase, money
from rules.sizes import Size
from rules.supplies import Stock
from rules.things import Thing
from sheets.core.holdings import Holding, Party, Sheet
from sheets.core.saving import save_stocks
from sheets.things.inventory.actions import (
    counted,
    paid,
    tell_steady_loads,
    with_entry,
    with_equipped,
)
from sheets.things.inventory.places import Place


@dataclass(frozen=True)
class Deal:
    """Whose money changes, and by how much."""

    party: Party
    purse: Holding
    price: int
    overrule: bool = False


def buy(
    scene: Scene,
    deal: Deal,
    place: Place,
    entry: Entry,
    count: int,
    size: Size,
    *,
    equip: bool = False,
) -> None:
    taker, item = place.holding, counted(entry.thing, count)
    said = Phrase("shop.bought", name=deal.purse.label, item=item, price=money(deal.price))
    scene.say(said, deal.purse.id)
    if taker is not deal.purse:
        scene.say(Phrase("item.added", name=taker.label, item=item), taker.id)
    if equip and isinstance(taker, Sheet):
        scene.require(Need.EDIT, taker.row)
        _settle(scene, deal, with_equipped(scene, taker, entry, count, size))
    else:
        _settle(scene, deal, with_entry(taker.stock, place, entry, count, size))


def sell(scene: Scene, deal: Deal, holding: Holding, thing: Thing, count: int) -> None:
    rest, piece = stacks.split(thing, count)
    said = Phrase("shop.sold", name=deal.purse.label, item=counted(piece), price=money(deal.price))
    scene.say(said, deal.purse.id, holding.id)
    _settle(scene, deal, _swapped(holding, thing, rest), earns=True)


def refill(scene: Scene, deal: Deal, holding: Holding, thing: Thing, target: str) -> None:
    said = Phrase(
        "shop.refilled", item=thing.label, die=thing.die, target=target, price=money(deal.price)
    )
    scene.say(said, deal.purse.id, holding.id)
    _settle(scene, deal, _swapped(holding, thing, replace(thing, die=target)))


def alter(scene: Scene, deal: Deal, holding: Holding, thing: Thing, size: Size) -> None:
    rest, piece = stacks.split(thing, 1)
    piece = armor.altered(piece, size)
    said = Phrase("shop.altered", item=thing.label, size=size.label, price=money(deal.price))
    scene.say(said, deal.purse.id, holding.id)
    _settle(scene, deal, _swapped(holding, thing, rest, piece))


def _swapped(holding: Holding, old: Thing, *new: Thing | None) -> Stock:
    return replace(holding.stock, things=stacks.replaced(holding.things, old, *new))


def _settle(scene: Scene, deal: Deal, goods: Stock, *, earns: bool = False) -> None:
    """Store the goods and the money together, so that only the load at the end counts."""
    stocks = {deal.purse.id: deal.purse.stock, goods.id: goods}
    purse = stocks[deal.purse.id]
    if earns:
        things = coins.receive(purse.things, coins.as_change(deal.price))
    else:
        things = paid(scene, deal.purse, purse.things, deal.price)
    stocks[purse.id] = replace(purse, things=things)
    after = save_stocks(scene, deal.party, *stocks.values(), overrule=deal.overrule)
    tell_steady_loads(scene, deal.party, after, [goods.id])
    left = money(coins.worth(coins.all_coins(things)))
    scene.say(Phrase("shop.money_now", name=deal.purse.label, money=left), purse.id)
