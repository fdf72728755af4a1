"""Translates the worked cases about things into calls of the rules."""

from dataclasses import replace

from rules import armor, catalogue, inventory, resource_dice
from rules.inventory import format_bulk, parse_bulk
from rules.sizes import Size
from rules.things import ArmorKind, Kind, Thing


def bulk_in(given, key):
    return parse_bulk(str(given.get(key, 0)))


def thing_from(item):
    worn = item.get("worn_attire", False)
    return Thing(
        "Thing",
        kind=Kind.ATTIRE if worn else Kind.GEAR,
        worn=worn,
        quantity=item.get("quantity", 1),
        bulk=bulk_in(item, "bulk"),
        capacity=bulk_in(item, "capacity") if item.get("capacity") is not None else None,
        magical=item.get("magical", False),
        contents=tuple(map(thing_from, item.get("contents", []))),
    )


def slots(given):
    size, held = Size(given["size"]), bulk_in(given, "carried")
    limit = inventory.slot_limit(
        size,
        given.get("str_mod", 0),
        given.get("con_mod", 0),
        powerful_build=given.get("powerful_build", False),
    ).value
    return {
        "limit": limit,
        "maximum": inventory.maximum(limit),
        "load": inventory.load(limit, held),
        "body_bulk": format_bulk(inventory.body_bulk(size, held)),
    }


def carried(given):
    things = [
        *map(thing_from, given.get("items", [])),
        catalogue.make(catalogue.RATIONS, quantity=given.get("rations", 0)),
        catalogue.make("gp", quantity=given.get("coins", 0)),
    ]
    return {"bulk": format_bulk(inventory.carried(things, free_storage=True).value)}


def armor_bulk(given):
    return {"bulk": format_bulk(armor.armor_bulk(ArmorKind(given["kind"]), Size(given["size"])))}


def armor_alteration(given):
    piece = catalogue.make("plate-armor", Size(given["natural"]))
    piece = replace(piece, cost_cp=given.get("cost_cp", 0))
    if given["target"] == given["natural"]:
        # A case names no present size, so this one means altering it back.
        piece = armor.altered(piece, armor.alteration_sizes(piece.armor)[0])
    return {"fee_cp": armor.alteration_fee(armor.altered(piece, Size(given["target"])).cost_cp)}


def refill_price(given):
    refill = resource_dice.refill_price(given["die"], given["target"], given.get("list_cp", 0))
    return {"cp": refill.cost_cp}


def resource_die(given):
    return {"die": resource_dice.use(given["die"], given.get("roll"))}


RUNNERS = {
    runner.__name__: runner
    for runner in (slots, carried, armor_bulk, armor_alteration, refill_price, resource_die)
}
