"""How often one address may do what needs no link. A whole club behind one stays far below."""

from datetime import timedelta
from enum import Enum

from django.db import transaction
from django.db.models import F
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import salted_hmac

from campaigns.models import RateCounter
from rules.phrases import Refusal

WINDOW = timedelta(hours=1)


class Rate(Enum):
    """Times in one window."""

    FOUNDING = 120
    JOINING = 600
    WRONG_LINKS = 1000


def count(request: HttpRequest, rate: Rate) -> None:
    """Call it outside any transaction that may roll back, or failed tries would be free."""
    address = salted_hmac("rates", request.META.get("REMOTE_ADDR", ""), algorithm="sha256")
    key, now = f"{rate.name}:{address.hexdigest()}", timezone.now()
    with transaction.atomic():
        RateCounter.objects.filter(expires__lte=now).delete()
        counter = RateCounter(key=key, expires=now + WINDOW)
        RateCounter.objects.bulk_create([counter], ignore_conflicts=True)
        left = RateCounter.objects.filter(key=key, count__lt=rate.value)
        allowed = left.update(count=F("count") + 1)
    if not allowed:
        raise Refusal("rate.exceeded")
