"""What must hold between the rows of a file."""

from collections import defaultdict

from django.db.models import Model

from campaigns.models import Campaign
from rules import containers, creation, resource_dice
from rules.character import Life
from rules.coins import COPPER
from rules.phrases import Refusal
from rules.things import Kind, walk
from sheets.core.facts import character_from, thing_from
from sheets.core.holdings import Party, Things
from sheets.core.saving import MOST_HOLDERS, MOST_IN_A_LIST, MOST_ITEMS
from sheets.exchange.exports.layout import Record, Tables, label_of
from sheets.exchange.exports.reading import bad_value, place
from sheets.models import (
    AdjustmentRow,
    AttackRow,
    CharacterRow,
    ClassRow,
    FeatureRow,
    Holder,
    HolderKind,
    Item,
)
from sheets.models.traits import SheetRow


def sound_party(tables: Tables, campaign: Campaign) -> Party:
    """The holders of a file as the rules see them, without the database."""
    _check_sheets(tables)
    _check_items(tables[Item])
    rows = {row["id"]: Holder(**row) for row in tables[Holder]}
    lists = [_by_holder(tables, m) for m in (ClassRow, AdjustmentRow, FeatureRow, AttackRow)]
    characters = {}
    for row in tables[CharacterRow]:
        pk = row["holder_id"]
        rows[pk].character = record = CharacterRow(**row)
        characters[pk] = character_from(rows[pk].name, record, *(each[pk] for each in lists))
        creation.check_classes(characters[pk].classes)
    items = _by_holder(tables, Item)
    things = {pk: _things(items[pk], row.name) for pk, row in rows.items()}
    return Party(campaign, rows, characters, things, {row["id"]: row for row in tables[Item]})


def _check_sheets(tables: Tables) -> None:
    if len(tables[Holder]) > MOST_HOLDERS:
        raise Refusal("holder.too_many", most=MOST_HOLDERS)
    characters = {row["id"] for row in tables[Holder] if row["kind"] == HolderKind.CHARACTER}
    if characters != {row["holder_id"] for row in tables[CharacterRow]}:
        raise bad_value(label_of(CharacterRow))
    for number, row in enumerate(tables[CharacterRow]):
        if (row["life"] == Life.CONSCIOUS) != (row["hp"] > 0):
            raise bad_value(place(CharacterRow, number, "life"))
    for model in tables:
        if issubclass(model, SheetRow):
            lists = _by_holder(tables, model)
            if lists.keys() - characters:
                raise bad_value(label_of(model))
            if any(len(rows) > MOST_IN_A_LIST for rows in lists.values()):
                raise Refusal("holder.list_full", most=MOST_IN_A_LIST)


def _check_items(items: list[Record]) -> None:
    by_id = {row["id"]: row for row in items}
    for number, row in enumerate(items):
        if row["kind"] == Kind.COIN and row["key"] not in COPPER:
            raise bad_value(place(Item, number, "key"))
        bag = by_id.get(row["container_id"])
        if (
            bag
            and row["quantity"]
            and (bag["holder_id"] != row["holder_id"] or not bag["quantity"])
        ):
            raise bad_value(place(Item, number, "container_id"))


def _by_holder(tables: Tables, model: type[Model]) -> dict[str, list[Record]]:
    found = defaultdict(list)
    for row in sorted(tables[model], key=lambda row: (row["position"], row["id"])):
        found[row["holder_id"]].append(row)
    return found


def _things(rows: list[Record], holder_name: str) -> Things:
    held = [row for row in rows if row["quantity"]]
    if len(held) > MOST_ITEMS:
        raise Refusal("holder.full", name=holder_name, most=MOST_ITEMS)
    inside = defaultdict(list)
    for row in held:
        inside[row["container_id"]].append(row)

    def contents(bag_id: str | None) -> Things:
        return tuple(thing_from(row, contents(row["id"])) for row in inside[bag_id])

    things = contents(None)
    containers.check_tree(things)
    for thing in walk(things):
        resource_dice.check_die(thing)
    return things
