"""When someone was last at the table. This is no change to the campaign, so it has no entry."""

from dataclasses import astuple, dataclass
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
    until: int = 0  # the revision at which they came back


def _in_use() -> QuerySet[Grant]:
    """A chat app that fetches a link for its preview gets a grant too, but never reports."""
    return Grant.objects.filter(seen_revision__gt=0)


def last_seen(campaign_id: str) -> dict[str, datetime]:
    """By the id of each link that is in use."""
    grants = _in_use().filter(link__campaign_id=campaign_id)
    return dict(grants.values_list("link_id").annotate(Max("last_seen")))


def _theirs(grant: Grant) -> QuerySet[Grant]:
    """A person's own link is theirs on every device; a read-only link is many people's."""
    is_personal = access.has(access.actor_of(grant), Right.PLAY)
    return _in_use().filter(link=grant.link) if is_personal else _in_use().filter(pk=grant.pk)


def arrive(grant: Grant, revision: int) -> Absence | None:
    """Note that this browser shows `revision`. Returns the absence that this ends, if any."""
    before = _theirs(grant).aggregate(since=Max("last_seen"), revision=Max("seen_revision"))
    now = timezone.now()
    Grant.objects.filter(pk=grant.pk).update(last_seen=now, seen_revision=revision)
    return Absence(**before) if before["since"] and now - before["since"] > AWAY else None


def missed(grant: Grant) -> Absence | None:
    """The absence whose greeting this person has not dismissed yet."""
    waiting = _theirs(grant).exclude(missed_since=None)
    found = waiting.values_list("missed_since", "missed_after", "missed_until").first()
    return Absence(found[0], found[1], found[2]) if found and found[0] else None


def keep(grant: Grant, absence: Absence | None) -> None:
    since, after, until = astuple(absence) if absence else (None, 0, 0)
    _theirs(grant).update(missed_since=since, missed_after=after, missed_until=until)
