"""Views that read: whole pages, and the dialogs and fragments that they fetch."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import wraps
from typing import Any, cast
from urllib.parse import urlsplit

from django.http import HttpRequest, HttpResponse, QueryDict
from django.http.response import HttpResponseBase
from django.middleware.csrf import get_token
from django.shortcuts import render
from django.urls import Resolver404, resolve
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRefresh

from campaigns import access
from campaigns.access import Right
from campaigns.hosting.endings import expiry_of
from campaigns.models import Grant
from campaigns.models.base import NAME_LENGTH
from campaigns.scene import Seat
from campaigns.web.errors import OUTCOME
from campaigns.web.menu import menu_for
from campaigns.web.middleware import browser_token
from campaigns.web.panels import Page, draw, out_of_band
from campaigns.web.requests import Request, is_outdated

View = Callable[..., HttpResponseBase]
Reader = Callable[..., Page | HttpResponseBase]

_READERS: dict[View, tuple[Right, Reader]] = {}


@dataclass(kw_only=True)
class Visit(Seat):
    request: Request
    query: QueryDict
    grants: list[Grant]

    @property
    def searched(self) -> str:
        """What is typed in the search field, cut to the length of a name."""
        return self.query.get("q", "")[:NAME_LENGTH].strip()

    def render(self, template: str, context: Mapping[str, Any], status: int = 200) -> HttpResponse:
        frame = {"campaign": self.campaign, "campaign_id": self.campaign.id, "actor": self.actor}
        response = render(self.request, template, {**frame, **context}, status=status)
        response["Haversack-Revision"] = self.campaign.revision
        return response


def enter(request: HttpRequest, campaign_id: str, right: Right) -> Visit:
    grants = access.grants_of(browser_token(request), campaign_id)
    actor, campaign = access.acting(grants, request.headers.get("Haversack-Grant", ""))
    access.demand(actor, right)
    campaign.loads_on_demand = True
    return Visit(
        campaign=campaign,
        actor=actor,
        request=cast(Request, request),
        query=request.GET,
        grants=grants,
    )


def page(right: Right) -> Callable[[Reader], View]:
    """A GET view in a campaign. It takes a `Visit` and returns a `Page` or any response."""

    def decorate(reader: Reader) -> View:
        @require_safe
        @wraps(reader)
        def view(request: HttpRequest, campaign_id: str, **kwargs: Any) -> HttpResponseBase:
            visit = enter(request, campaign_id, right)
            result = reader(visit, **kwargs)
            if not isinstance(result, Page):
                return result
            if "Haversack-Shown" in request.headers:
                return _refreshed(visit, result)
            return whole(visit, result)

        _READERS[view] = (right, reader)
        return view

    return decorate


def whole(visit: Visit, content: Page, status: int = 200) -> HttpResponse:
    get_token(visit.request)
    frame = {
        **draw(visit, _address(visit, visit.request.path), content.panels),
        "menu": menu_for(visit),
        "expires": expiry_of(visit.campaign),
        "can_play": visit.has(Right.PLAY),
        "is_live": visit.has(Right.ENTER),
        "grant": next(held for held in visit.grants if held.id == visit.actor.grant_id),
        "several_grants": len(access.identities(visit.grants)) > 1,
    }
    return visit.render(content.template, {**frame, **content.context}, status)


def _refreshed(visit: Visit, content: Page) -> HttpResponse:
    if is_outdated(visit.request):
        response = HttpResponseClientRefresh()
        response[OUTCOME] = "refused"  # on which the first release's script reloads
        return response
    return visit.render(
        "frame/_reply.html", {"panels": _changed(visit, visit.request.path, content)}
    )


def _address(visit: Visit, path: str) -> str:
    return f"{path}?{visit.query.urlencode()}"


def _changed(visit: Visit, path: str, content: Page) -> list[str]:
    shown = set(visit.request.headers.get("Haversack-Shown", "").split())
    return out_of_band(visit, _address(visit, path), content.panels, shown)


def panels_of_current_page(visit: Visit) -> list[str]:
    """The changed panels of the page that a tap came from, through that page's own view."""
    try:
        address = urlsplit(visit.request.htmx.current_url or "")
        match = resolve(address.path)
    except (Resolver404, ValueError):
        return []
    kwargs = dict(match.kwargs)
    if match.func not in _READERS or kwargs.pop("campaign_id") != visit.campaign.id:
        return []
    right, reader = _READERS[match.func]
    visit.demand(right)
    visit.query = QueryDict(address.query)
    result = reader(visit, **kwargs)
    return _changed(visit, address.path, result) if isinstance(result, Page) else []
