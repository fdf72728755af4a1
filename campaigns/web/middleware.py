"""Around every view: the size of a request, refusals and faults, the cookie, private headers."""

import logging
from collections.abc import Callable
from datetime import timedelta

from django.db import InterfaceError, OperationalError, connection
from django.http import HttpRequest, HttpResponse

from campaigns import access, links
from campaigns.web import errors
from campaigns.web.requests import Request
from campaigns.web.sizes import refuse_if_too_large
from rules.phrases import Refusal

log = logging.getLogger(__name__)

COOKIE_AGE = timedelta(days=365)
POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)


def browser_token(request: HttpRequest, *, create: bool = False) -> str:
    if create and not request.COOKIES.get(access.COOKIE):
        request.COOKIES[access.COOKIE] = links.new_browser_token()
    return request.COOKIES.get(access.COOKIE, "")


class BrowserMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: Request) -> HttpResponse:
        response = refuse_if_too_large(request) or self.get_response(request)
        response.headers.setdefault("Content-Security-Policy", POLICY)
        response.headers.setdefault("Cache-Control", "private, no-store")
        response.headers.setdefault("X-Robots-Tag", "noindex, nofollow")
        token = browser_token(request)
        if token and not request.htmx:
            response.set_cookie(
                access.COOKIE,
                token,
                max_age=COOKIE_AGE,
                httponly=True,
                samesite="Lax",
                secure=request.is_secure(),
            )
        return response

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, Refusal):
            return errors.refused(request, error)
        if isinstance(error, OperationalError | InterfaceError):
            log.error("The database cannot be used: %s", error)
            # A failed commit may leave the connection in no usable state.
            if not connection.in_atomic_block:
                connection.close()
            return errors.not_saved(request)
        return None
