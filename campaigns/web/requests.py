"""What a request says about the page that it comes from."""

from django.conf import settings
from django.http import HttpRequest
from django_htmx.middleware import HtmxDetails

from campaigns import released


class Request(HttpRequest):
    htmx: HtmxDetails


def is_outdated(request: HttpRequest) -> bool:
    """A page that was loaded before an upgrade has scripts that do not know today's markup."""
    release = request.headers.get("Haversack-Release", settings.RELEASE)
    return release != settings.RELEASE or released.is_first_page(request.headers)
