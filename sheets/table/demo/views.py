from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from campaigns import links
from campaigns.hosting.founding import admit_founder
from campaigns.web.middleware import browser_token
from campaigns.web.routes import to
from sheets.table.demo.actions import make_demo


@require_POST
def start_demo(request: HttpRequest) -> HttpResponse:
    admit_founder(request)
    gm_link = make_demo()
    links.grant(browser_token(request, create=True), gm_link)
    return redirect(to(gm_link.campaign_id, "party"))
