from dataclasses import replace

from campaigns.access import Need, Right
from campaigns.web.taps import Tap, action
from campaigns.wording import word
from rules import catalogue
from rules.catalogue import Category, Entry
from rules.phrases import Refusal
from rules.things import Kind, Thing
from sheets.core import reach
from sheets.core.editing import read_edits
from sheets.core.holdings import Holding, Party, Sheet
from sheets.core.listing import entry_of
from sheets.core.loader import load_party
from sheets.things.inventory import actions, secrets
from sheets.things.inventory.forms import (
    AddForm,
    CountForm,
    ItemForm,
    NewItemForm,
    PlacingForm,
    SizeForm,
    WearForm,
    has_a_free_kind,
    values_of,
)
from sheets.things.inventory.places import open_place
from sheets.things.inventory.placing import ways_out


def open_item(
    tap: Tap, holder_id: str, item_id: str, need: Need = Need.EDIT
) -> tuple[Party, Holding, Thing]:
    party = load_party(tap.campaign)
    return party, *reach.open_thing(tap, party, holder_id, item_id, need)


@action(Right.PLAY, "inventory.add")
def add(tap: Tap, holder_id: str) -> None:
    party = load_party(tap.campaign)
    holding = reach.open_holder(tap, party, holder_id, Need.EDIT)
    data = tap.read(AddForm)
    entry = entry_of(tap.campaign.id, data["key"])
    if data["unidentified"]:
        entry = _unidentified(tap, entry)
    _add(tap, party, holding, entry, data["count"] or 1, data["pieces"] or 0, equip=data["equip"])


def _unidentified(tap: Tap, entry: Entry) -> Entry:
    """Ordinary things stay as they are, so the GM can leave the box ticked."""
    tap.demand(Right.RUN)
    if entry.generic or not entry.thing.magical:
        return entry
    return replace(entry, thing=secrets.covered(tap, entry.thing))


@action(Right.PLAY, "inventory.make_up", preview=True)
def make_up(tap: Tap, holder_id: str) -> None:
    party = load_party(tap.campaign)
    holding = reach.open_holder(tap, party, holder_id, Need.EDIT)
    data = tap.read(NewItemForm)
    count, like, equip = data.pop("quantity"), data.pop("like"), data.pop("equip")
    thing = actions.edited(Thing(""), data)
    if like:
        # The key is what a proficiency with single weapons goes by.
        thing = replace(thing, key=like, kind=Kind.WEAPON, weapon=catalogue.make(like).weapon)
    _add(tap, party, holding, Entry(thing, Category.GEAR), count, equip=equip)


def _add(
    tap: Tap,
    party: Party,
    holding: Holding,
    entry: Entry,
    count: int,
    pieces: int = 0,
    *,
    equip: bool = False,
) -> None:
    place = open_place(tap, party, tap.read(PlacingForm)["to"] or holding.id, Need.EDIT)
    size = tap.read(SizeForm)["size"] or actions.size_for(place, holding)
    with ways_out(tap) as overrule:
        if equip and isinstance(holding, Sheet) and place.id == holding.id:
            actions.add_and_equip(tap, party, holding, entry, count, overrule=overrule)
            return
        actions.add(tap, party, place, entry, count, size=size, pieces=pieces, overrule=overrule)


@action(Right.PLAY, "inventory.move", preview=True)
def move(tap: Tap, holder_id: str, item_id: str) -> None:
    party, source, thing = open_item(tap, holder_id, item_id, Need.TAKE)
    place = open_place(tap, party, tap.read(PlacingForm)["to"] or source.id, Need.HELP)
    if place.holding is source:
        tap.require(Need.EDIT, source.row)
    reach.check_between(tap, party, source, place.holding)
    count = tap.read(CountForm)["count"]
    with ways_out(tap, pile=source is not party.pile) as overrule:
        actions.move(tap, party, source, thing, place, count, overrule=overrule)


@action(Right.PLAY, "inventory.wear")
def wear(tap: Tap, holder_id: str, item_id: str) -> None:
    party, holding, thing = open_item(tap, holder_id, item_id)
    if not isinstance(holding, Sheet):
        raise Refusal("wear.not_wearable", name=thing.label)
    actions.wear(tap, party, holding, thing, attune=tap.read(WearForm)["attune"])


@action(Right.PLAY, "inventory.take_off")
def take_off(tap: Tap, holder_id: str, item_id: str) -> None:
    actions.take_off(tap, *open_item(tap, holder_id, item_id))


@action(Right.PLAY, "inventory.split")
def split(tap: Tap, holder_id: str, item_id: str) -> None:
    actions.split(tap, *open_item(tap, holder_id, item_id), tap.read(CountForm)["count"])


@action(Right.PLAY, "inventory.use")
def use(tap: Tap, holder_id: str, item_id: str) -> None:
    actions.use(tap, *open_item(tap, holder_id, item_id))


@action(Right.PLAY, "inventory.remove")
def remove(tap: Tap, holder_id: str, item_id: str) -> None:
    actions.remove(tap, *open_item(tap, holder_id, item_id), tap.read(CountForm)["count"])


@action(Right.PLAY, "inventory.edit")
def edit(tap: Tap, holder_id: str, item_id: str) -> None:
    party, holding, thing = open_item(tap, holder_id, item_id)
    current = values_of(thing, word(thing.label))
    edits = read_edits(tap, ItemForm, current, [holding.label, thing.label], holding.id)
    if not has_a_free_kind(thing):
        edits.pop("kind", None)
    new = actions.edited(thing, edits)
    with ways_out(tap, pile=False) as overrule:
        actions.change(tap, party, holding, thing, new, overrule=overrule)
