"""What must hold between the rows of a file."""

from campaigns.models import Campaign
from rules.coins import COPPER
from rules.things import Kind
from sheets.core.facts import character_from
from sheets.core.holdings import Party
from sheets.core.soundness import by_holder, flaws, tree_of
from sheets.exchange.exports.layout import Tables, key_of, label_of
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
    _check_soundness(tables)
    rows = {row["id"]: Holder(**row) for row in tables[Holder]}
    lists = [by_holder(tables[m]) for m in (ClassRow, AdjustmentRow, FeatureRow, AttackRow)]
    characters = {}
    for row in tables[CharacterRow]:
        pk = row["holder_id"]
        rows[pk].character = record = CharacterRow(**row)
        characters[pk] = character_from(rows[pk].name, record, *(each[pk] for each in lists))
    items = by_holder(tables[Item])
    things = {pk: tree_of(items[pk]) for pk in rows}
    return Party(campaign, rows, characters, things, {row["id"]: row for row in tables[Item]})


def _check_sheets(tables: Tables) -> None:
    characters = {row["id"] for row in tables[Holder] if row["kind"] == HolderKind.CHARACTER}
    if characters != {row["holder_id"] for row in tables[CharacterRow]}:
        raise bad_value(label_of(CharacterRow))
    for model, rows in tables.items():
        if issubclass(model, SheetRow) and {row["holder_id"] for row in rows} - characters:
            raise bad_value(label_of(model))
    for number, row in enumerate(tables[Item]):
        if row["kind"] == Kind.COIN and row["key"] not in COPPER:
            raise bad_value(place(Item, number, "key"))


def _check_soundness(tables: Tables) -> None:
    for flaw in flaws(tables):
        if flaw.fatal and flaw.field:
            model, name = flaw.field
            number = [row[key_of(model)] for row in tables[model]].index(flaw.row_id)
            raise bad_value(place(model, number, name))
        if flaw.fatal:
            raise flaw.refusal
