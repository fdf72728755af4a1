"""Error pages in the product's look, and their short forms for taps."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import REASON_BAD_ORIGIN, get_token
from django.shortcuts import render
from django.utils.translation import gettext as _
from django_htmx.middleware import HtmxDetails

from campaigns.wording import word
from rules.phrases import Refusal

OUTCOME = "Haversack-Outcome"

_STATUS = {
    "access.outsider": 404,
    "access.gone": 404,
    "access.gm_only": 403,
    "access.read_only": 403,
    "access.not_yours": 403,
    "access.not_your_note": 403,
    "undo.not_yours": 403,
    "form.conflict": 409,
    "hosting.too_large": 413,
    "rate.exceeded": 429,
}


def status_of(refusal: Refusal) -> int:
    return _STATUS.get(refusal.code, 422)


def error(request: HttpRequest, status: int, title: str, text: str, outcome: str) -> HttpResponse:
    # Not `request.htmx`: a fault may come before the middleware that sets it.
    template = "frame/_error.html" if HtmxDetails(request) else "frame/error.html"
    context = {"title": title, "text": text, "takes_link": status == 404}
    response = render(request, template, context, status=status)
    response[OUTCOME] = outcome
    return response


def refused(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    status = status_of(refusal)
    title = _("Nothing here") if status == 404 else _("That is not possible")
    outcome = "shut-out" if refusal.code == "access.outsider" else "refused"
    return error(request, status, title, word(refusal.phrase), outcome)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    text = _("The request was malformed or too large. Nothing was changed.")
    return error(request, 400, _("That is not possible"), text, "refused")


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    text = _("There is no page at this address. Check it, or start from the home page.")
    return error(request, 404, _("Nothing here"), text, "refused")


def server_error(request: HttpRequest) -> HttpResponse:
    text = _("Try again in a moment. If it keeps happening, tell whoever hosts this Haversack.")
    return error(request, 500, _("Something went wrong"), text, "failed")


def not_saved(request: HttpRequest) -> HttpResponse:
    text = _("The server cannot reach or write its data right now. Try again in a moment.")
    return error(request, 503, _("Not saved"), text, "retry")


def csrf_failed(request: HttpRequest, reason: str = "") -> HttpResponse:
    if reason.startswith(REASON_BAD_ORIGIN.partition("%s")[0]):
        text = _(
            "This page is at %(page)s, but the server knows itself as %(server)s. Behind a tunnel "
            "or proxy, whoever hosts this Haversack must set HAVERSACK_URL to its public address."
        ) % {
            "page": request.headers["Origin"],
            "server": settings.PUBLIC_URL or f"{request.scheme}://{request.get_host()}",
        }
        return error(request, 403, _("Not saved"), text, "refused")
    # Sends a fresh token along, with which the queue tries again.
    get_token(request)
    text = _("The page was too old, or cookies are off. Go back, reload it and try again.")
    return error(request, 403, _("Not saved"), text, "stale-token")
