"""Reads a campaign's holders, in the same few queries however many there are."""

from collections import defaultdict
from collections.abc import Iterable

from django.db.models import Model

from campaigns.access import Need
from campaigns.models import Campaign
from campaigns.seat import Seat
from sheets.facts import Fields, character_from, thing_from
from sheets.holdings import Party, Sheet, Things
from sheets.models import AdjustmentRow, AttackRow, ClassRow, FeatureRow, Holder, Item


def load_party(campaign: Campaign) -> Party:
    holders = Holder.objects.filter(campaign=campaign).select_related("character")
    rows = {row.id: row for row in holders.order_by("position", "id")}
    lists = [
        _by_holder(_rows(model, campaign))
        for model in (ClassRow, AdjustmentRow, FeatureRow, AttackRow)
    ]
    characters = {
        pk: character_from(row.name, row.character, *(each[pk] for each in lists))
        for pk, row in rows.items()
        if not row.shared
    }
    items = {item["id"]: item for item in _rows(Item, campaign)}
    inside: dict[str, list[Fields]] = defaultdict(list)
    for item in items.values():
        if item["quantity"]:
            inside[item["container_id"] or item["holder_id"]].append(item)

    def contents(place: str) -> Things:
        return tuple(thing_from(item, contents(item["id"])) for item in inside.get(place, ()))

    return Party(campaign, rows, characters, {pk: contents(pk) for pk in rows}, items)


def open_sheet(seat: Seat, holder_id: str, need: Need = Need.EDIT) -> Sheet:
    """Load and authorise, for a view that deals with one character."""
    return load_party(seat.campaign).sheet(seat, holder_id, need)


def _rows(model: type[Model], campaign: Campaign) -> list[Fields]:
    rows = model._default_manager.filter(campaign=campaign).values()
    return sorted(rows, key=lambda row: (row["position"], row["id"]))


def _by_holder(rows: Iterable[Fields]) -> dict[str, list[Fields]]:
    found = defaultdict(list)
    for row in rows:
        found[row["holder_id"]].append(row)
    return found
