from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from campaigns.scene import Scene
from rules import armor, catalogue, coins, containers, packs, stacks, wearing
from rules.catalogue import Entry
from rules.coins import Coins
from rules.inventory import FREE_STORAGE
from rules.phrases import Phrase, Refusal
from rules.resource_dice import dice_for
from rules.sizes import Size
from rules.supplies import Stock
from rules.things import IMPROVISED, Kind, Thing, Things, counted_by_name, walk
from sheets.core.holdings import Holding, Party, Sheet
from sheets.core.saving import load_of, save_stocks, save_things
from sheets.things.inventory.places import Place, place_of

MOST_PACKS = 10


def counted(thing: Thing, count: int | None = None) -> Phrase:
    return thing.counted if count is None else counted_by_name(count, thing.name, thing.name_de)


def counted_coins(coins: Coins) -> list[Phrase]:
    return [counted(catalogue.make(coin, quantity=count)) for coin, count in coins.items()]


def tell_steady_loads(scene: Scene, before: Party, after: Party, holder_ids: Iterable[str]) -> None:
    """Saving tells the loads that change. A preview also wants those that do not."""
    for holder_id in holder_ids:
        carrying = after[holder_id].carrying
        if carrying.limit and carrying.used.value == before[holder_id].carrying.used.value:
            scene.say(load_of(after[holder_id]), holder_id)


def fitting_size(holding: Holding) -> Size:
    return holding.character.size if isinstance(holding, Sheet) else Size.MEDIUM


def size_for(place: Place, giver: Holding) -> Size:
    """That of the character who gets it. What goes on the pile or a mule is for the giver."""
    return fitting_size(place.holding if isinstance(place.holding, Sheet) else giver)


def with_entry(stock: Stock, place: Place, entry: Entry, count: int, size: Size) -> Stock:
    """The stock with new things from the catalogue. A pack is unpacked."""
    _check_particular(entry)
    if not entry.parts:
        return _with_new(stock, place, replace(armor.made_for(entry.thing, size), quantity=count))
    if count > MOST_PACKS:
        raise Refusal("stack.bad_quantity", most=MOST_PACKS)
    for _pack in range(count):
        unpacked = packs.unpack(entry.parts, stock)
        stock = replace(stock, water=unpacked.water)
        for thing in unpacked.things:
            stock = _with_new(stock, place, thing)
    return stock


def _check_particular(entry: Entry) -> None:
    if entry.generic:
        raise Refusal("catalogue.generic", name=entry.label)


def _with_new(stock: Stock, place: Place, thing: Thing) -> Stock:
    things = stock.things
    for stack in stacks.separate(thing):
        things = place.with_added(things, stack)
    return replace(stock, things=things)


def add(
    scene: Scene,
    party: Party,
    place: Place,
    entry: Entry,
    count: int = 1,
    *,
    size: Size | None = None,
    pieces: int = 0,
    overrule: bool = False,
) -> Party:
    """`pieces` of ammunition, if given, decide its stacks in place of `count`."""
    holding = place.holding
    if pieces and entry.thing.die:
        stock, count = holding.stock, pieces
        for die in dice_for(pieces):
            stock = _with_new(stock, place, replace(entry.thing, die=die))
    else:
        stock = with_entry(holding.stock, place, entry, count, size or fitting_size(holding))
    what = counted(entry.thing, count)
    scene.say(Phrase("item.added", name=holding.label, item=what), holding.id)
    return save_stocks(scene, party, stock, overrule=overrule)


def move(
    scene: Scene,
    party: Party,
    source: Holding,
    thing: Thing,
    place: Place,
    count: int | None = None,
    *,
    overrule: bool = False,
) -> Party:
    """Stowing, taking out, dropping, taking and giving are all this."""
    target = place.holding
    trees = moved(source, thing, place, count)
    item = counted(thing, count)
    if target is not source:
        said = Phrase("item.moved", item=item, source=source.label, target=target.label)
    elif place.container:
        said = Phrase("item.stowed", name=source.label, item=item, container=place.label)
    else:
        said = Phrase("item.taken_out", name=source.label, item=item)
    scene.say(said, source.id, target.id)
    return save_things(scene, party, trees, overrule=overrule)


def moved(source: Holding, thing: Thing, place: Place, count: int | None) -> dict[str, Things]:
    """The things of the one or two holders after a move. Nothing is saved."""
    target = place.holding
    containers.check_not_into_itself(thing, place.id)
    if place_of(source, thing).id == place.id:
        raise Refusal("item.already_there", item=thing.label)
    rest, piece = stacks.split(thing, count or thing.quantity)
    piece = replace(piece, worn=False) if target is source else _parted_with(piece)
    trees = {target.id: target.things, source.id: stacks.replaced(source.things, thing, rest)}
    trees[target.id] = place.with_added(trees[target.id], piece)
    return trees


def _parted_with(thing: Thing) -> Thing:
    contents = tuple(map(_parted_with, thing.contents))
    return replace(thing, worn=False, attuned=False, contents=contents)


def change(
    scene: Scene, party: Party, holding: Holding, old: Thing, *new: Thing | None, **how: bool
) -> Party:
    """Put other stacks, or none, in the place of one."""
    trees = {holding.id: stacks.replaced(holding.things, old, *new)}
    return save_things(scene, party, trees, **how)


def wear(scene: Scene, party: Party, sheet: Sheet, thing: Thing, *, attune: bool = False) -> Party:
    """One piece of a stack, out of its bag if need be. Armor that is in the way comes off."""
    if thing.worn:
        raise Refusal("item.already_there", item=thing.label)
    rest, piece = stacks.split(thing, 1)
    things = stacks.replaced(sheet.things, thing, rest)
    return save_things(scene, party, {sheet.id: _put_on(scene, sheet, things, piece, attune)})


def add_and_equip(
    scene: Scene,
    party: Party,
    sheet: Sheet,
    entry: Entry,
    count: int = 1,
    *,
    overrule: bool = False,
) -> Party:
    scene.say(Phrase("item.added", name=sheet.label, item=counted(entry.thing, count)), sheet.id)
    stock = with_equipped(scene, sheet, entry, count, fitting_size(sheet))
    return save_stocks(scene, party, stock, overrule=overrule)


def with_equipped(scene: Scene, sheet: Sheet, entry: Entry, count: int, size: Size) -> Stock:
    """As `with_entry`, with one of the pieces worn and attuned at once."""
    _check_particular(entry)
    stock = sheet.stock
    if count > 1:
        stock = with_entry(stock, Place(sheet), entry, count - 1, size)
    piece = armor.made_for(entry.thing, size)
    return replace(stock, things=_put_on(scene, sheet, stock.things, piece, attune=True))


def _put_on(scene: Scene, sheet: Sheet, things: Things, piece: Thing, attune: bool) -> Things:
    if other := wearing.in_the_way(piece, things):
        things = stacks.replaced(things, other, replace(other, worn=False))
    wearing.check_wear(piece, things, sheet.character.size)
    scene.say(Phrase("item.worn", name=sheet.label, item=piece.label), sheet.id)
    if attune and piece.needs_attunement and not piece.attuned:
        wearing.check_attune(piece, things)
        scene.say(Phrase("adjust.attuned", name=sheet.label, item=piece.label), sheet.id)
        piece = replace(piece, attuned=True)
    return (*things, replace(piece, worn=True))


def take_off(scene: Scene, party: Party, holding: Holding, thing: Thing) -> None:
    if not thing.worn:
        raise Refusal("item.not_worn", item=thing.label)
    scene.say(Phrase("item.taken_off", name=holding.label, item=thing.label), holding.id)
    things = stacks.added(stacks.replaced(holding.things, thing), replace(thing, worn=False))
    # Nobody is kept in their clothes because there is no slot for them.
    save_things(scene, party, {holding.id: things}, overrule=True)


def split(scene: Scene, party: Party, holding: Holding, thing: Thing, count: int | None) -> None:
    rest, piece = stacks.split(thing, count or thing.quantity)
    if rest is None or thing.kind in FREE_STORAGE:
        raise Refusal("item.split_some", item=thing.label)
    scene.say(Phrase("item.split", name=holding.label, item=counted(piece)), holding.id)
    change(scene, party, holding, thing, rest, piece)


def use(scene: Scene, party: Party, holding: Holding, thing: Thing) -> None:
    rest, piece = stacks.spend_use(thing)
    said = Phrase("item.used", name=holding.label, item=thing.label, left=piece.uses or 0)
    scene.say(said, holding.id)
    change(scene, party, holding, thing, rest, piece, overrule=True)


def remove(scene: Scene, party: Party, holding: Holding, thing: Thing, count: int | None) -> None:
    rest, piece = stacks.split(thing, count or thing.quantity)
    scene.say(Phrase("item.removed", name=holding.label, item=counted(piece)), holding.id)
    if inside := [counted(each) for each in walk(piece.contents)]:
        scene.say(Phrase("item.with_contents", contents=inside), holding.id)
    change(scene, party, holding, thing, rest, overrule=True)


def edited(thing: Thing, edits: Mapping[str, Any]) -> Thing:
    values = dict(edits)
    if size := values.pop("armor_size", ""):
        thing = armor.made_for(replace(thing, worn=False), Size(size))
    if "name" in values:
        values["name_de"] = ""
    if "kind" in values:
        values |= {"kind": values["kind"] or Kind.GEAR, "worn": False}
        if values["kind"] == Kind.WEAPON and not thing.weapon:
            values["weapon"] = IMPROVISED
    if (uses := values.get("uses")) is not None:
        values["max_uses"] = max(uses, thing.max_uses or 0)
    thing = replace(thing, **values)
    stacks.check_quantity(thing)
    if thing.quantity > 1 and (thing.worn or thing.capacity is not None):
        raise Refusal("item.single", item=thing.label)
    return thing


def paid(scene: Scene, payer: Holding, things: Things, price: int) -> Things:
    """The payer's things afterwards. Call it after the headline: it says if stowed coins went."""
    left = coins.pay(things, price)
    if taken := coins.unstowed(things, left):
        scene.say(Phrase("supplies.unstowed", coins=counted_coins(taken)), payer.id)
    return left
