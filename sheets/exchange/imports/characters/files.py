"""From a character file of any known kind to a review."""

import io
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from rules import spells
from rules.catalogue import Entry
from rules.derive import Derived
from rules.phrases import Phrase, Refusal
from rules.sizes import Size
from rules.spells import Spell
from sheets.exchange.decoding import MOST_BYTES
from sheets.exchange.exports.character import is_ours, read_character
from sheets.exchange.exports.layout import character_layout
from sheets.exchange.exports.limits import MOST_BYTES_IN_PLAY
from sheets.exchange.imports.beyond.characters import find_sheet, read_sheet
from sheets.exchange.imports.characters.arrivals import Arrival, arrival_of
from sheets.exchange.imports.characters.nodes import Node
from sheets.exchange.imports.foundry.actors import find_actor, read_actor
from sheets.exchange.json_files import MOST_VALUES, load_json
from sheets.exchange.json_streams import JsonStream
from sheets.models.private import PrivateNote
from sheets.models.spells import SpellRow

_MOST_REMARKS = 2000
_HEAD = 200  # bytes


@dataclass(frozen=True)
class Parcel:
    """What is saved: a character from another tool, or one of our own files."""

    arrival: Arrival | None = None
    ours: Any = None


@dataclass(frozen=True)
class Review:
    parcel: Parcel
    derived: Derived
    remarks: list[Phrase]
    spells: tuple[Spell, ...] = ()


def review_character(
    raw: bytes,
    entries: Mapping[str, Entry],
    size: Size | None = None,
    *,
    for_a_player: bool = False,
) -> Review:
    """Needs no database. `size` stands in where the file has none."""
    data = load_character(raw)
    if is_ours(data):
        return _of_ours(data, for_a_player)
    remarks: list[Phrase] = []
    root = Node(data[0] if isinstance(data, list) and len(data) == 1 else data, remarks)
    if actor := find_actor(root):
        draft = read_actor(actor)
    elif sheet := find_sheet(root):
        draft = read_sheet(sheet)
    elif root["success"].value is False:
        raise Refusal("import.private")
    else:
        raise Refusal("import.foreign")
    draft.size = draft.size or size
    arrival = arrival_of(draft, entries, remarks)
    distinct = list({repr(remark): remark for remark in remarks}.values())
    if len(distinct) > _MOST_REMARKS:
        raise Refusal("import.foreign")
    return Review(
        Parcel(arrival), arrival.derived, distinct, tuple(k.spell for k in arrival.spells)
    )


def load_character(raw: bytes) -> Any:
    """Our own file names its format first, and may be as large as a sheet can grow."""
    if len(raw) > MOST_VALUES and character_layout().format.encode() in raw[:_HEAD]:
        stream = JsonStream(io.BytesIO(raw), MOST_BYTES_IN_PLAY)
        data = stream.value()
        stream.end()
        if is_ours(data):
            return data
    return load_json(raw, MOST_BYTES)


def _of_ours(data: Any, for_a_player: bool) -> Review:
    exported = read_character(data)
    drops_notes = not for_a_player and any(note["text"] for note in exported.tables[PrivateNote])
    remarks = [Phrase("import.private_notes")] if drops_notes else []
    known = (
        spells.find(row["key"]) or Spell(row["name"], row["level"])
        for row in exported.tables[SpellRow]
    )
    return Review(Parcel(ours=data), exported.sheet.derived, remarks, tuple(known))
