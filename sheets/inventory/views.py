from campaigns.access import Need, Right
from campaigns.web.taps import Tap, action
from campaigns.wording import word
from rules.catalogue import Category, Entry
from rules.phrases import Refusal
from rules.things import Thing
from sheets.editing import read_edits
from sheets.holdings import Holding, Party, Sheet
from sheets.inventory import actions, reach
from sheets.inventory.forms import (
    AddForm,
    CountForm,
    ItemForm,
    PlacingForm,
    SizeForm,
    has_a_free_kind,
    values_of,
)
from sheets.inventory.places import open_place
from sheets.inventory.placing import ways_out
from sheets.listing import entry_of
from sheets.loader import load_party


def open_item(
    tap: Tap, holder_id: str, item_id: str, need: Need = Need.EDIT
) -> tuple[Party, Holding, Thing]:
    party = load_party(tap.campaign)
    return party, *reach.open_thing(tap, party, holder_id, item_id, need)


@action(Right.PLAY)
def add(tap: Tap, holder_id: str) -> None:
    party = load_party(tap.campaign)
    holding = reach.open_holder(tap, party, holder_id, Need.EDIT)
    data = tap.read(AddForm)
    _add(tap, party, holding, entry_of(tap.campaign.id, data["key"]), data["count"] or 1)


@action(Right.PLAY, preview=True)
def make_up(tap: Tap, holder_id: str) -> None:
    party = load_party(tap.campaign)
    holding = reach.open_holder(tap, party, holder_id, Need.EDIT)
    data = tap.read(ItemForm)
    count = data.pop("quantity")
    _add(tap, party, holding, Entry(actions.edited(Thing(""), data), Category.GEAR), count)


def _add(tap: Tap, party: Party, holding: Holding, entry: Entry, count: int) -> None:
    place = open_place(tap, party, tap.read(PlacingForm)["to"] or holding.id, Need.EDIT)
    size = tap.read(SizeForm)["size"] or actions.fitting_size(holding)
    with ways_out(tap) as overrule:
        actions.add(tap, party, place, entry, count, size=size, overrule=overrule)


@action(Right.PLAY, preview=True)
def move(tap: Tap, holder_id: str, item_id: str) -> None:
    party, source, thing = open_item(tap, holder_id, item_id, Need.TAKE)
    place = open_place(tap, party, tap.read(PlacingForm)["to"] or source.id, Need.HELP)
    if place.holding is source:
        tap.require(Need.EDIT, source.row)
    reach.check_between(tap, party, source, place.holding)
    count = tap.read(CountForm)["count"]
    with ways_out(tap, pile=source is not party.pile) as overrule:
        actions.move(tap, party, source, thing, place, count, overrule=overrule)


@action(Right.PLAY)
def wear(tap: Tap, holder_id: str, item_id: str) -> None:
    party, holding, thing = open_item(tap, holder_id, item_id)
    if not isinstance(holding, Sheet):
        raise Refusal("wear.not_wearable", name=thing.label)
    actions.wear(tap, party, holding, thing)


@action(Right.PLAY)
def take_off(tap: Tap, holder_id: str, item_id: str) -> None:
    actions.take_off(tap, *open_item(tap, holder_id, item_id))


@action(Right.PLAY)
def split(tap: Tap, holder_id: str, item_id: str) -> None:
    actions.split(tap, *open_item(tap, holder_id, item_id), tap.read(CountForm)["count"])


@action(Right.PLAY)
def use(tap: Tap, holder_id: str, item_id: str) -> None:
    actions.use(tap, *open_item(tap, holder_id, item_id))


@action(Right.PLAY)
def remove(tap: Tap, holder_id: str, item_id: str) -> None:
    actions.remove(tap, *open_item(tap, holder_id, item_id), tap.read(CountForm)["count"])


@action(Right.PLAY)
def edit(tap: Tap, holder_id: str, item_id: str) -> None:
    party, holding, thing = open_item(tap, holder_id, item_id)
    current = values_of(thing, word(thing.label))
    edits = read_edits(tap, ItemForm, current, [holding.label, thing.label], holding.id)
    if not has_a_free_kind(thing):
        edits.pop("kind", None)
    new = actions.edited(thing, edits)
    with ways_out(tap, pile=False) as overrule:
        actions.change(tap, party, holding, thing, new, overrule=overrule)
