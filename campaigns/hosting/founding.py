"""The door to a new campaign, whether it is empty, a demo or imported."""

from django.conf import settings
from django.http import HttpRequest
from django.utils.crypto import constant_time_compare

from campaigns.hosting import rates
from rules.phrases import Refusal


def needs_passphrase() -> bool:
    return bool(settings.PASSPHRASE)


def admit_founder(request: HttpRequest) -> None:
    rates.count(request, rates.Rate.FOUNDING)
    typed = request.POST.get("passphrase", "").strip()
    if needs_passphrase() and not constant_time_compare(typed, settings.PASSPHRASE):
        raise Refusal("hosting.wrong_passphrase")
