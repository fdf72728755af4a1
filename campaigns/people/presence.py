"""When someone was last at the table. This is no change to the campaign, so it has no entry."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db.models import Max, QuerySet
from django.utils import timezone

from campaigns import access
from campaigns.access import Right
from campaigns.models import Grant

AWAY = timedelta(hours=4)


@dataclass(frozen=True)
class Absence:
    since: datetime
    revision: int


def _in_use() -> QuerySet[Grant]:
    """A chat app that fetches a link for its preview gets a grant too, but never reports."""
    return Grant.objects.filter(seen_revision__gt=0)


def last_seen(campaign_id: str) -> dict[str, datetime]:
    """By the id of each link that is in use."""
    grants = _in_use().filter(link__campaign_id=campaign_id)
    return dict(grants.values_list("link_id").annotate(Max("last_seen")))


def arrive(grant: Grant, revision: int) -> Absence | None:
    """Note that this browser shows `revision`. Returns the absence that this ends, if any."""
    # A person's own link is theirs on every device; a read-only link is many people's.
    is_personal = access.has(access.actor_of(grant), Right.PLAY)
    theirs = _in_use().filter(link=grant.link) if is_personal else _in_use().filter(pk=grant.pk)
    before = theirs.aggregate(since=Max("last_seen"), revision=Max("seen_revision"))
    now = timezone.now()
    Grant.objects.filter(pk=grant.pk).update(last_seen=now, seen_revision=revision)
    return Absence(**before) if before["since"] and now - before["since"] > AWAY else None
