import re

from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from campaigns import links
from campaigns.access import Need, Right
from campaigns.hosting.founding import admit_founder
from campaigns.web.errors import status_of
from campaigns.web.middleware import browser_token
from campaigns.web.pages import Visit, page
from campaigns.web.panels import Page
from campaigns.web.routes import to
from campaigns.wording import word
from rules.phrases import Refusal
from sheets.core.loader import load_party, open_sheet
from sheets.exchange.exports import campaign, character, progress, spreadsheets
from sheets.exchange.exports.arriving import Arriving

JSON = "application/json"
GZIP = "application/gzip"
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


@page(Right.SEE_PARTY)
def exports(visit: Visit) -> Page:
    party = load_party(visit.campaign)
    sheets = [(each.id, each.monogram, each.label) for each in party.sheets(visit)]
    return Page("exchange/exports/exports.html", {"sheets": sheets, "runs": visit.has(Right.RUN)})


@page(Right.ENTER)
def export_character(visit: Visit, holder_id: str) -> HttpResponse:
    holder = open_sheet(visit, holder_id, Need.READ).row
    return _download(character.export_character(visit, holder), JSON, holder.name, "json")


@page(Right.RUN)
def export_campaign(visit: Visit) -> HttpResponse:
    compressed, history = visit.query.get("compressed") == "1", visit.query.get("history") != "0"
    content = campaign.export_campaign(visit, history=history, compressed=compressed)
    name = visit.campaign.name if history else f"{_('Without history')} {visit.campaign.name}"
    kind, ending = (GZIP, "json.gz") if compressed else (JSON, "json")
    return _download(content, kind, name, ending)


@page(Right.SEE_PARTY)
def inventory_csv(visit: Visit) -> HttpResponse:
    content = spreadsheets.as_csv(_inventory(visit))
    return _download(content, "text/csv; charset=utf-8", _inventory_name(visit), "csv")


@page(Right.SEE_PARTY)
def inventory_xlsx(visit: Visit) -> HttpResponse:
    return _download(spreadsheets.as_xlsx(_inventory(visit)), XLSX, _inventory_name(visit), "xlsx")


@require_http_methods(["GET", "HEAD", "POST"])
def import_campaign(request: HttpRequest) -> HttpResponseBase:
    if request.method != "POST":
        return render(request, "exchange/exports/import_campaign.html")
    try:
        admit_founder(request)
        return _import(request)
    except Refusal as refusal:
        context = {"problem": word(refusal.phrase)}
        return render(
            request, "exchange/exports/import_campaign.html", context, status=status_of(refusal)
        )


def _import(request: HttpRequest) -> HttpResponseBase:
    upload = request.FILES.get("file")
    if upload is None or upload.file is None:
        raise Refusal("export.no_file")
    arriving, token = Arriving(upload.file), browser_token(request, create=True)

    def finish() -> str:
        links.grant(token, arriving.gm_link)
        return to(arriving.gm_link.campaign_id, "links")

    steps = arriving.steps()
    while (share := progress.run_a_while(steps)) is not None:
        # The form asks for it. A script waits for its redirect.
        if request.POST.get("progress"):
            return progress.following(request, steps, share, finish)
    return redirect(finish())


def _inventory(visit: Visit) -> list[list[spreadsheets.Cell]]:
    return spreadsheets.inventory_rows(load_party(visit.campaign).holdings(visit))


def _inventory_name(visit: Visit) -> str:
    return f"{_('Inventory')} {visit.campaign.name}"


def _download(content: bytes, kind: str, name: str, ending: str) -> HttpResponse:
    # Letters and digits only, and few enough for any file system at four bytes each.
    stem = "-".join(re.findall(r"\w+", name))[:50] or "haversack"
    file_name = f"{stem}-{timezone.now():%Y-%m-%d}.{ending}"
    response = HttpResponse(content, content_type=kind)
    response["Content-Disposition"] = content_disposition_header(True, file_name) or ""
    return response
