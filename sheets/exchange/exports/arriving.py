"""Imports a campaign's file in small steps, none of which keeps another campaign waiting."""

from collections.abc import Iterator
from contextlib import suppress
from typing import IO, Any

from django.db import DatabaseError, transaction
from django.db.models import Model

from campaigns import links
from campaigns.hosting import endings
from campaigns.lobby.actions import MOST_PLAYERS
from campaigns.models import Campaign, Entry, Link, Player, Role
from campaigns.web.sizes import MEGABYTE
from rules.phrases import Refusal
from sheets.core.soundness import MOST_HOLDERS
from sheets.exchange.exports import limits, reading
from sheets.exchange.exports.history import checked_entries
from sheets.exchange.exports.ids import NewIds
from sheets.exchange.exports.layout import Tables, campaign_layout, character_layout, label_of
from sheets.exchange.exports.reading import bad_value
from sheets.exchange.exports.rows import insert_gently
from sheets.exchange.exports.soundness import sound_party
from sheets.exchange.exports.spools import Spool
from sheets.exchange.exports.trial import tried_pages
from sheets.exchange.json_streams import JsonStream
from sheets.models import Holder, HolderKind

# Each tells the share of it that is done, and raises `Refusal` for whatever is wrong with the file.
Steps = Iterator[float]

_MOST_NAMES = 10


class Arriving:
    """A copy with links of its own. The file brings its journal, so the import adds no entry."""

    gm_link: Link

    def __init__(self, file: IO[bytes]) -> None:
        self._stream = JsonStream(file, limits.MOST_BYTES)
        self._bytes_in_play = 0
        self.tables: Tables = {m: [] for m in campaign_layout().tables if m is not Entry}
        self.history = Spool()

    def steps(self) -> Steps:
        for number, stage in enumerate((self.read, self.check, self.store)):
            for share in stage():
                yield (number + share) / 3

    def read(self) -> Steps:
        foreign, seen = Refusal("export.not_a_campaign"), set[str]()
        for name in self._stream.names(otherwise=foreign):
            if name in seen or len(seen) > _MOST_NAMES:
                raise foreign
            seen.add(name)
            if name == "tables":
                yield from self._read_tables()
            else:
                _check_head(name, self._stream.value())
        self._stream.end()
        if "format" not in seen:
            raise foreign
        for name in {"version", "tables"} - seen:
            raise bad_value(name)

    def _read_tables(self) -> Steps:
        unread = {label_of(model): model for model in campaign_layout().tables}
        for label in self._stream.names(otherwise=bad_value("tables")):
            if label not in unread:
                raise reading.unknown(label)
            yield from self._read_table(unread.pop(label))

    def _read_table(self, model: type[Model]) -> Steps:
        fields, began = campaign_layout().tables[model], self._stream.bytes_read
        rows = self.history if model is Entry else self.tables[model]
        room = limits.MOST_ROWS_IN_PLAY - sum(map(len, self.tables.values()))
        for row in self._stream.values(otherwise=bad_value(label_of(model))):
            rows.append(reading.read_row(model, fields, row, len(rows)))
            if model is Holder and len(rows) > MOST_HOLDERS:
                raise Refusal("holder.too_many", most=MOST_HOLDERS)
            if model is not Entry:
                self._bytes_in_play += self._stream.bytes_read - began
                began = self._stream.bytes_read
                if len(rows) > room or self._bytes_in_play > limits.MOST_BYTES_IN_PLAY:
                    raise Refusal("export.too_much", most=limits.MOST_BYTES_IN_PLAY // MEGABYTE)
            yield self._stream.share_read

    def check(self) -> Steps:
        """Gives every row its new id. Like reading, it needs no database."""
        tables, ids = self.tables, NewIds(list(self.tables.values()))
        for rows in tables.values():
            rows[:] = map(ids.given_to, rows)
        reading.check_references(tables, campaign_layout())
        if len(tables[Campaign]) != 1:
            raise bad_value(label_of(Campaign))
        if sum(row["kind"] == HolderKind.PILE for row in tables[Holder]) != 1:
            raise bad_value(label_of(Holder))
        if sum(not row["removed"] for row in tables[Player]) > MOST_PLAYERS:
            raise Refusal("lobby.table_full", most=MOST_PLAYERS)
        sound_party(tables, Campaign(**tables[Campaign][0]))
        unchecked, self.history = self.history, Spool()
        for entry in checked_entries(map(ids.given_to, unchecked), tables):
            self.history.append(entry)
            yield len(self.history) / len(unchecked)

    def store(self) -> Steps:
        """Nobody can open the campaign before it has links, so it arrives whole or not at all."""
        campaign = Campaign.objects.create(**self.tables.pop(Campaign)[0], imported=True)
        holder_ids = [row["id"] for row in self.tables[Holder]]
        stored = insert_gently(self.tables, self.history, campaign.id)
        try:
            yield from (share / 2 for share in stored)
            yield from ((1 + share) / 2 for share in tried_pages(campaign, holder_ids))
            self._open(campaign)
        except BaseException:
            # If the database is what failed, the daily task clears it away.
            with suppress(DatabaseError):
                endings.clear_away(campaign.id)
            raise

    @transaction.atomic
    def _open(self, campaign: Campaign) -> None:
        links.make_standing_links(campaign)
        Link.objects.bulk_create(
            Link(campaign=campaign, role=Role.PLAYER, player_id=row["id"])
            for row in self.tables[Player]
            if not row["removed"]
        )
        self.gm_link = links.standing_link(campaign.id, Role.GM)


def _check_head(name: str, value: Any) -> None:
    if name == "version":
        reading.check_version(value)
    elif name == "format" and value == character_layout().format:
        raise Refusal("export.a_character")
    elif name == "format" and value != campaign_layout().format:
        raise Refusal("export.not_a_campaign")
