"""A campaign ends at once when its links go. Its rows follow, a few at a time."""

from contextlib import suppress
from datetime import datetime, timedelta

from django.db.models import F
from django.utils import timezone

from campaigns import journal
from campaigns.hosting import pacing
from campaigns.models import Campaign, Link
from rules.phrases import Refusal

DEMO_LIFE = timedelta(days=7)
# An import gets its links last.
LONGEST_IMPORT = timedelta(days=1)


def expiry_of(campaign: Campaign) -> datetime | None:
    return campaign.created + DEMO_LIFE if campaign.is_demo else None


def shut(campaign: Campaign) -> None:
    """Call it under the campaign's lock, and `clear_away` after that."""
    Link.objects.filter(campaign=campaign).delete()
    # Open pages notice only when the revision rises.
    Campaign.objects.filter(pk=campaign.id).update(revision=F("revision") + 1)


def clear_away(campaign_id: str) -> None:
    for model in reversed(pacing.parents_first()):
        if hasattr(model, "campaign_id"):
            rows = model._default_manager.filter(campaign_id=campaign_id)
            while some := list(rows.values_list("pk", flat=True)[: pacing.ROWS_AT_ONCE]):
                with pacing.brief_transaction():
                    model._default_manager.filter(pk__in=some).only("pk").delete()
    Campaign.objects.filter(pk=campaign_id).delete()


def remove_ended() -> None:
    """Expired demos, and what is left of an import or a deletion that the server did not finish."""
    now = timezone.now()
    demos = Campaign.objects.filter(is_demo=True, created__lte=now - DEMO_LIFE)
    for campaign_id in list(demos.values_list("id", flat=True)):
        # Another machine may get there first.
        with suppress(Refusal), journal.locked(campaign_id) as campaign:
            shut(campaign)
    ended = Campaign.objects.filter(links=None, created__lte=now - LONGEST_IMPORT)
    for campaign_id in list(ended.values_list("id", flat=True)):
        clear_away(campaign_id)
