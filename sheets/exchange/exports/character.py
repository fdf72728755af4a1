"""One character as a file."""

from dataclasses import dataclass
from typing import Any

from django.db.models import Model, QuerySet

from campaigns.access import Need
from campaigns.backups.snapshot import snapshot
from campaigns.models import Campaign
from campaigns.scene import Scene, Seat
from campaigns.web.sizes import MEGABYTE
from rules.phrases import Phrase, Refusal
from sheets.core.holdings import Sheet
from sheets.core.saving import add_holder
from sheets.exchange.exports.layout import Tables, character_layout, label_of
from sheets.exchange.exports.limits import MOST_BYTES_IN_PLAY
from sheets.exchange.exports.reading import bad_value, has_format, read_tables
from sheets.exchange.exports.rows import as_json, insert
from sheets.exchange.exports.soundness import sound_party
from sheets.exchange.exports.trial import try_sheet
from sheets.exchange.json_streams import is_one_value
from sheets.models import CharacterRow, Holder, HolderKind, Item
from sheets.models.private import Portrait, PrivateNote


@dataclass(frozen=True)
class Exported:
    """A checked file. Its rows have new ids, so each reading can be stored once."""

    sheet: Sheet  # with the default house rules, for a review or a dry run
    tables: Tables


def export_character(seat: Seat, holder: Holder) -> bytes:
    seat.require(Need.READ, holder)
    notes = PrivateNote.objects.filter(sheet_id=holder.id, player_id=holder.owner_id or "")
    special: dict[type[Model], QuerySet[Any]] = {
        Holder: Holder.objects.filter(pk=holder.id),
        Portrait: Portrait.objects.filter(
            campaign=seat.campaign,
            pk__in=CharacterRow.objects.filter(pk=holder.id).values("portrait"),
        ),
        PrivateNote: notes if seat.may(Need.PRIVATE, holder) else notes.none(),
    }
    layout = character_layout()
    lists = {
        model: model._default_manager.filter(holder_id=holder.id)
        for model in layout.tables
        if model not in special
    }
    with snapshot():
        file = as_json(layout, special | lists)
    # Better no file than one that turns out useless on the day it is needed.
    if len(file) > MOST_BYTES_IN_PLAY or not is_one_value(file):
        raise Refusal("export.large_character", most=MOST_BYTES_IN_PLAY // MEGABYTE)
    return file


def is_ours(data: Any) -> bool:
    return has_format(data, character_layout())


def read_character(data: Any, into: Campaign | None = None) -> Exported:
    """Raises `Refusal` for whatever is wrong with the file. With `into` it tries the sheet too."""
    if not is_ours(data):
        raise Refusal("export.not_a_character")
    tables = read_tables(data, character_layout())
    for model, least in ((Holder, 1), (CharacterRow, 1), (Portrait, 0), (PrivateNote, 0)):
        if not least <= len(tables[model]) <= 1:
            raise bad_value(label_of(model))
    tables[Item] = [{**row, "secret": ""} for row in tables[Item]]
    party = sound_party(tables, Campaign())
    if into:
        try_sheet(into, party)
    sheet = party[tables[Holder][0]["id"]]
    assert isinstance(sheet, Sheet)
    return Exported(sheet, tables)


def store_character(scene: Scene, exported: Exported, owner_id: str | None) -> Holder:
    """Private notes go to the new owner; without one they are dropped."""
    tables, row = dict(exported.tables), exported.sheet.row
    del tables[Holder]
    names = {"name": row.name, "name_de": row.name_de}
    holder = add_holder(scene, HolderKind.CHARACTER, id=row.id, owner_id=owner_id, **names)
    tables[PrivateNote] = [
        {**note, "sheet_id": holder.id, "player_id": owner_id}
        for note in tables[PrivateNote]
        if owner_id
    ]
    insert(tables, scene.campaign.id)
    scene.require(Need.OWN, holder)
    scene.say(Phrase("export.character_imported", name=holder.name), holder.id)
    return holder
