"""A stretch of history, at a cost that does not grow with the campaign."""

from dataclasses import dataclass

from django.db.models import F, Q, QuerySet, Subquery

from campaigns import access
from campaigns.access import Actor
from campaigns.db.queries import prepared
from campaigns.journal.telling import Told, tell
from campaigns.models import Campaign, Entry

# A filter that seldom matches would otherwise read every entry there is.
REACH = 2000
BRIEF = 6  # lines
ANYTHING = Q()


@dataclass(frozen=True)
class Stretch:
    entries: list[Told]  # newest first
    older: int  # the revision at which the next stretch starts, or 0 at the beginning


def read(actor: Actor, start: int, most: int, wanted: Q = ANYTHING, reach: int = REACH) -> Stretch:
    """Up to `most` entries, looking back from revision `start` through `reach` revisions."""
    floor = max(start - reach, 0)
    within = access.entries_for(actor).filter(wanted, revision__gt=floor, revision__lte=start)
    return _stretch(actor, list(within.defer("changes", "checks")[: most + 1]), most, floor)


def read_latest(actor: Actor, revision: int, most: int) -> Stretch:
    """The stretch that is read most often: the newest, with no filter."""
    return _stretch(actor, _latest(actor, most + 1, REACH, ""), most, max(revision - REACH, 0))


def _stretch(actor: Actor, found: list[Entry], most: int, floor: int) -> Stretch:
    told = (tell(actor, entry) for entry in found[:most])
    older = found[most].revision if len(found) > most else floor
    return Stretch([each for each in told if each.headline], older)


def newest(actor: Actor, reach: int) -> QuerySet[Entry]:
    """What this reader may see of the last `reach` revisions, whichever those are when it runs."""
    floor = Campaign.objects.filter(pk=actor.campaign_id).values(floor=F("revision") - reach)
    entries = access.entries_for(actor).defer("changes", "checks")
    return entries.filter(revision__gt=Subquery(floor))


def latest(actor: Actor, most: int, reach: int, subject_id: str = "") -> list[Told]:
    """In brief: a journey's many lines are for the history's own page."""
    told = (tell(actor, each, BRIEF) for each in _latest(actor, most, reach, subject_id))
    return [each for each in told if each.headline]


@prepared
def _latest(actor: Actor, most: int, reach: int, subject_id: str) -> QuerySet[Entry]:
    return newest(actor, reach).filter(Entry.about(subject_id) if subject_id else ANYTHING)[:most]


def news(actor: Actor, after: int, latest: int, most: int) -> Stretch:
    """What the others have done since revision `after`, and not taken back."""
    by_others = ~Q(actor_id=actor.id) & Q(undone_by=None)
    return read(actor, latest, most, by_others, reach=min(latest - after, REACH))


def own_moments(actor: Actor, after: int, latest: int, most: int) -> list[Told]:
    """For the actor's other screens, which got no reply to the tap."""
    own = Q(actor_id=actor.id, undone_by=None)
    stretch = read(actor, latest, most, own, reach=min(latest - after, REACH))
    return [told for told in stretch.entries if told.moment]
