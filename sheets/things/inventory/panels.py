from dataclasses import replace

from campaigns.access import Need
from campaigns.web.panels import Panel
from rules import containers, magic_items, supplies, wearing
from rules.inventory import FREE_STORAGE, bulk_of, supply_bulks, value_per_bulk
from rules.phrases import Phrase
from rules.things import walk
from sheets.core import reach
from sheets.core.holdings import Holding, Party, Sheet
from sheets.core.screens import HolderScreen, ItemScreen
from sheets.things.inventory.actions import moved
from sheets.things.inventory.contents import Contents
from sheets.things.inventory.offers import offer_to
from sheets.things.inventory.places import Place, place_of
from sheets.things.inventory.secrets import secrets_among


def _of_holder(screen: HolderScreen, template: str, contents: Contents) -> Panel:
    holding = screen.holding
    can_edit = reach.may(screen.visit, holding, Need.EDIT)
    context = {"id": holding.id, "contents": contents, "can_edit": can_edit}
    return Panel(template, context)


def grid(screen: HolderScreen) -> Panel:
    return _of_holder(screen, "things/inventory/_grid.html", Contents.of(screen.holding))


def items(screen: HolderScreen) -> Panel:
    secrets = tuple(
        (pk, each.truth.label if each.truth else Phrase("magic.has_note"))
        for pk, each in secrets_among(screen.visit, screen.holding.things).items()
    )
    contents = replace(Contents.of(screen.holding), secrets=secrets)
    return _of_holder(screen, "things/inventory/_list.html", contents)


def facts(screen: ItemScreen) -> Panel:
    holding, thing = screen.holding, screen.thing
    stored = supply_bulks(holding.things, free_storage=isinstance(holding, Sheet))
    context = {
        "thing": thing,
        "item": magic_items.of(thing),
        "bulk": bulk_of(thing),
        "counts": stored.get(thing.id, bulk_of(thing)),
        "per_bulk": value_per_bulk(thing),
        "place": place_of(holding, thing),
        "misfit": thing.worn and thing.label in holding.misfits,
        "left_at": reach.left_at(screen.party, holding),
    }
    return Panel("things/inventory/_item_facts.html", context)


def moves(screen: ItemScreen) -> Panel | None:
    holding, thing = screen.holding, screen.thing
    if not reach.may(screen.visit, holding, Need.TAKE):
        return None
    inside = place_of(holding, thing).container
    own = {each.id for each in walk([thing])}
    bags = [
        (bag, containers.room_in(bag))
        for bag in walk(holding.things)
        if bag.capacity is not None and bag.id not in own and bag is not inside
    ]
    takers = screen.mine or screen.party.sheets(screen.visit, Need.EDIT)
    lies_open = holding.row.shared or holding.row.helpless
    others = [each for each in takers if lies_open and each is not holding and not each.is_dead]

    def taken(taker: Holding) -> Party:
        return screen.party.with_things(moved(holding, thing, Place(taker), None))

    context = {
        "id": holding.id,
        "thing": thing,
        "can_edit": screen.can_edit,
        "can_wear": isinstance(holding, Sheet) and wearing.wearable(thing),
        "can_pour": bool(supplies.drinks([thing])),
        "stowed": inside is not None,
        "bags": bags,
        "on_pile": holding is screen.party.pile,
        "takers": [offer_to(screen.party, each, taken) for each in others],
    }
    return Panel("things/inventory/_item_moves.html", context)


def splitting(screen: ItemScreen) -> Panel | None:
    thing = screen.thing
    if not screen.can_edit or thing.quantity == 1 or thing.kind in FREE_STORAGE:
        return None
    context = {"id": screen.holding.id, "thing": thing, "half": thing.quantity // 2}
    return Panel("things/inventory/_item_split.html", context)
