"""The one transaction: lock, act, record."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from django.db import connection, transaction
from django.db.models import QuerySet

from campaigns import access
from campaigns.access import Actor
from campaigns.db.queries import joined, prepared
from campaigns.dice import Dice
from campaigns.journal.differences import Recorder
from campaigns.journal.writes import insert
from campaigns.models import Campaign, Entry
from campaigns.scene import Scene
from rules.phrases import Refusal

S = TypeVar("S", bound=Scene)
T = TypeVar("T")


# Written out, since their values differ at every tap.
_BY_KEY = "campaigns_entry WHERE campaign_id = %s AND key = %s"
_ADVANCE = "UPDATE campaigns_campaign SET revision = %s WHERE id = %s"


@prepared
def _lock(campaign_id: str) -> QuerySet[Campaign]:
    return Campaign.objects.select_for_update().filter(pk=campaign_id)


@contextmanager
def locked(campaign_id: str) -> Iterator[Campaign]:
    """Read whatever an action depends on inside this, never before it."""
    with transaction.atomic():
        found = _lock(campaign_id)
        if not found:
            raise Refusal("access.outsider")
        yield found[0]


def known(scene: Scene, key: str) -> Entry | None:
    """The entry that an earlier try of the same tap left."""
    if not key:
        return None
    tries = joined([Entry], _BY_KEY, scene.campaign.id, key)
    # Not in the query, where it could lure the database away from the index of keys.
    return next((entry for (entry,) in tries if entry.actor_id == scene.actor.id), None)


def record(scene: S, kind: str, act: Callable[[S], object], key: str = "") -> Entry | None:
    """Run an action under the lock. One that says and changes nothing leaves no entry."""
    campaign = scene.campaign
    recorder = Recorder(campaign.id)
    with connection.execute_wrapper(recorder):
        act(scene)
    changes = recorder.changes()
    if not changes and not scene.lines:
        return None
    scene.hide_lines()
    spilt = {count: amount for count, amount in scene.spilt.items() if amount}
    undoable = scene.undoable and bool(changes or spilt)
    subjects = recorder.subjects.union(*(line.get("about", ()) for line in scene.lines))
    campaign.revision += 1
    with connection.cursor() as cursor:
        cursor.execute(_ADVANCE, [campaign.revision, campaign.id])
    entry = Entry(
        campaign=campaign,
        revision=campaign.revision,
        actor_id=scene.actor.id,
        actor_name=scene.actor.name,
        key=key,
        wish=scene.wish,
        kind=kind,
        lines=scene.lines,
        dice=scene.dice.shown,
        changes=changes,
        checks=scene.checks,
        subjects=" ".join(sorted(subjects - {""})),
        audience=scene.audience,
        group=scene.group,
        goes_to=scene.goes_to,
        undoable=undoable,
        lasting=not undoable and (bool(changes) or recorder.wrote_elsewhere),
        spilt=spilt,
    )
    insert(entry)
    return entry


def write(campaign_id: str, kind: str, act: Callable[[Scene], T], actor: Actor | None = None) -> T:
    """A whole change outside a tap, by default the host's. Returns what the action does."""
    results: list[T] = []
    with locked(campaign_id) as campaign:
        who = actor or access.host(campaign_id)
        scene = Scene(campaign=campaign, actor=who, dice=Dice.of_the_app())
        record(scene, kind, lambda scene: results.append(act(scene)))
    return results[0]
