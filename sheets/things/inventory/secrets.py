"""Reads and writes `ItemSecret`. Nothing else does, and each way in demands the GM."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from campaigns.access import Right
from campaigns.scene import Scene, Seat
from rules import covers
from rules.things import Thing, walk
from sheets.core.facts import item_fields, thing_from
from sheets.models.private import ItemSecret


@dataclass(frozen=True)
class Secret:
    truth: Thing | None = None  # what an unidentified thing really is
    note: str = ""


def secrets_among(seat: Seat, things: Iterable[Thing]) -> dict[str, Secret]:
    """By the things' ids, at any depth. Empty for anyone but the GM."""
    marked = [each for each in walk(things) if each.secret] if seat.has(Right.RUN) else []
    if not marked:
        return {}
    ours = ItemSecret.objects.filter(campaign_id=seat.campaign.id)
    rows = ours.in_bulk({each.secret for each in marked})
    return {each.id: _read(rows[each.secret], each) for each in marked if each.secret in rows}


def truths_among(seat: Seat, things: Iterable[Thing]) -> dict[str, Thing]:
    """What the unidentified ones really are."""
    return {pk: each.truth for pk, each in secrets_among(seat, things).items() if each.truth}


def secret_of(seat: Seat, thing: Thing) -> Secret:
    seat.demand(Right.RUN)
    return secrets_among(seat, [replace(thing, contents=())]).get(thing.id, Secret())


def keeping(scene: Scene, thing: Thing, secret: Secret) -> Thing:
    """The thing with this secret in place of its last."""
    scene.demand(Right.RUN)
    if secret == Secret():
        return replace(thing, secret="")
    covers.check_may_keep_a_secret(thing)
    fields = item_fields(secret.truth) if secret.truth else None
    truth = fields and {name: fields[name] for name in covers.CONCEALED}
    row = ItemSecret.objects.create(campaign=scene.campaign, truth=truth, note=secret.note)
    return replace(thing, secret=row.id)


def covered(scene: Scene, thing: Thing, name: str = "", note: str = "") -> Thing:
    return keeping(scene, covers.cover_for(thing, name), Secret(thing, note))


def _read(row: ItemSecret, cover: Thing) -> Secret:
    truth = row.truth and thing_from({**item_fields(cover), **row.truth, "id": cover.id})
    return Secret(truth or None, row.note)
