from contextlib import suppress
from datetime import datetime, timedelta

from django.utils import timezone

from campaigns import journal
from campaigns.models import Campaign
from rules.phrases import Refusal

DEMO_LIFE = timedelta(days=7)


def expiry_of(campaign: Campaign) -> datetime | None:
    return campaign.created + DEMO_LIFE if campaign.is_demo else None


def remove_expired_demos() -> None:
    expired = Campaign.objects.filter(is_demo=True, created__lte=timezone.now() - DEMO_LIFE)
    for campaign_id in expired.values_list("id", flat=True):
        # Another worker may get there first.
        with suppress(Refusal), journal.locked(campaign_id) as campaign:
            campaign.delete()
