"""What every response carries: the browser's cookie, and the headers that keep pages private."""

from collections.abc import Callable
from datetime import timedelta

from django.http import HttpRequest, HttpResponse

from campaigns import access, links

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

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        response.headers.setdefault("Content-Security-Policy", POLICY)
        response.headers.setdefault("Cache-Control", "private, no-store")
        response.headers.setdefault("X-Robots-Tag", "noindex, nofollow")
        token = browser_token(request)
        if token and "HX-Request" not in request.headers:
            response.set_cookie(
                access.COOKIE,
                token,
                max_age=COOKIE_AGE,
                httponly=True,
                samesite="Lax",
                secure=request.is_secure(),
            )
        return response
