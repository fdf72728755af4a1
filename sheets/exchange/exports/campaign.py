"""A whole campaign as a file."""

from typing import Any

from django.db import transaction
from django.db.models import Model, QuerySet

from campaigns import access, links
from campaigns.access import Right
from campaigns.backups.snapshot import snapshot
from campaigns.lobby.actions import MOST_PLAYERS
from campaigns.models import Campaign, Entry, Link, Player, Role
from campaigns.scene import Seat
from rules.phrases import Refusal
from sheets.exchange.decoding import MEGABYTE
from sheets.exchange.exports.character import is_ours as is_a_character
from sheets.exchange.exports.history import check_history
from sheets.exchange.exports.layout import Tables, campaign_layout, label_of
from sheets.exchange.exports.reading import bad_value, has_format, read_tables
from sheets.exchange.exports.rows import as_json, insert
from sheets.exchange.exports.soundness import sound_party
from sheets.exchange.exports.trial import try_pages
from sheets.models import Holder, HolderKind

MOST_CAMPAIGN_BYTES = 100 * MEGABYTE


def export_campaign(seat: Seat) -> bytes:
    seat.demand(Right.RUN)
    layout = campaign_layout()
    chosen: dict[type[Model], QuerySet[Any]] = {
        model: model._default_manager.filter(
            **{getattr(model, "SCOPE", "campaign_id"): seat.campaign.id}
        )
        for model in layout.tables
    }
    with snapshot():
        return as_json(layout, chosen | {Entry: access.entries_for(seat.actor)})


def read_campaign(data: Any) -> Tables:
    """Needs no database. Raises `Refusal` for whatever is wrong with the file."""
    if is_a_character(data):
        raise Refusal("export.a_character")
    if not has_format(data, campaign_layout()):
        raise Refusal("export.not_a_campaign")
    tables = read_tables(data, campaign_layout())
    if len(tables[Campaign]) != 1:
        raise bad_value(label_of(Campaign))
    if sum(row["kind"] == HolderKind.PILE for row in tables[Holder]) != 1:
        raise bad_value(label_of(Holder))
    if sum(not row["removed"] for row in tables[Player]) > MOST_PLAYERS:
        raise Refusal("lobby.table_full", most=MOST_PLAYERS)
    check_history(tables)
    sound_party(tables, Campaign(**tables[Campaign][0]))
    return tables


def import_campaign(data: Any) -> Link:
    """A copy with links of its own, whole or not at all. Returns its GM link.

    The file brings its own journal, so the import adds no entry to it.
    """
    tables = read_campaign(data)
    with transaction.atomic():
        campaign = Campaign.objects.create(**tables.pop(Campaign)[0])
        insert(tables, campaign.id)
        links.make_standing_links(campaign)
        Link.objects.bulk_create(
            Link(campaign=campaign, role=Role.PLAYER, player_id=row["id"])
            for row in tables[Player]
            if not row["removed"]
        )
        try_pages(campaign, [row["id"] for row in tables[Holder]])
        return links.standing_link(campaign.id, Role.GM)
