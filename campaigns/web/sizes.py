"""How large a request may be."""

import re

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from campaigns.web import errors
from rules.phrases import Refusal

MEGABYTE = 1024 * 1024
# By path, within a campaign or outside: the few requests that may be larger than the usual.
LARGE_REQUESTS = {
    "/import/": 501 * MEGABYTE,
    "/import/character/review/": 101 * MEGABYTE,
    "/import/character/save/": 101 * MEGABYTE,
}


def most_bytes(path: str) -> int:
    return LARGE_REQUESTS.get(
        re.sub(r"^/c/[^/]+(?=/import/character/)", "", path), settings.DATA_UPLOAD_MAX_MEMORY_SIZE
    )


def refuse_if_too_large(request: HttpRequest) -> HttpResponse | None:
    """Before anything reads the body."""
    length, most = request.META.get("CONTENT_LENGTH") or "", most_bytes(request.path_info)
    if not length.isdecimal() or int(length) <= most:
        return None
    return errors.refused(request, Refusal("hosting.too_large", megabytes=most // MEGABYTE))
