from django.http import HttpRequest
from django.http.response import HttpResponseBase

from campaigns.access import Right
from campaigns.web import errors
from campaigns.web.pages import Visit, enter, page, whole
from campaigns.web.panels import Page, Panel
from campaigns.web.routes import to
from campaigns.web.taps import Tap, action
from rules.phrases import Phrase, Refusal
from sheets.exchange.imports.handover import Handover
from sheets.exchange.rule_texts import actions
from sheets.exchange.rule_texts.reading import MOST_BYTES, Volume, read_files
from sheets.models.rule_texts import RuleFile, RuleTexts

VOLUMES = Handover[list[Volume]]("rule-texts", list[Volume])
_NAMES_SHOWN = 200


def _files_page(visit: Visit, problems: list[tuple[str, Phrase]]) -> Page:
    kept = set(RuleTexts.objects.filter(campaign=visit.campaign).values_list("pk", flat=True))
    files = RuleFile.objects.filter(campaign=visit.campaign).order_by("language", "part", "id")
    rows = [(f.id, f.name, f.language, f.part, f.count if f.texts_id in kept else 0) for f in files]
    panel = Panel("exchange/rule_texts/_files.html", {"rows": rows})
    return Page("exchange/rule_texts/page.html", {"problems": problems}, {"main": [panel]})


@page(Right.RUN)
def show(visit: Visit) -> Page:
    return _files_page(visit, [])


def review(request: HttpRequest, campaign_id: str) -> HttpResponseBase:
    """A POST that only reads, and so takes no lock."""
    if request.method != "POST":
        return show(request, campaign_id)
    visit = enter(request, campaign_id, Right.RUN)
    uploads = request.FILES.getlist("files")
    try:
        if not uploads:
            raise Refusal("rule_texts.no_file")
        readings = read_files([(each.name or "", each.read(MOST_BYTES + 1)) for each in uploads])
    except Refusal as refusal:
        return whole(visit, _files_page(visit, [("", refusal.phrase)]), errors.status_of(refusal))
    problems = [(each.name, each.problem) for each in readings if each.problem]
    usable = [(each.volume, each.left_out) for each in readings if each.volume]
    if not usable:
        status = errors.status_of(Refusal(problems[0][1].code))
        return whole(visit, _files_page(visit, problems), status)
    loaded = RuleFile.objects.filter(campaign=visit.campaign)
    names = {(each.language, each.part): each.name for each in loaded}
    context = {
        "rows": [
            (volume, names.get(volume.place), len(left_out), left_out[:_NAMES_SHOWN])
            for volume, left_out in usable
        ],
        "problems": problems,
        "sealed": VOLUMES.seal(campaign_id, [volume for volume, _left_out in usable]),
    }
    return whole(visit, Page("exchange/rule_texts/review.html", context))


def _open_volumes(visit: Visit) -> dict[str, object]:
    return {"volumes": VOLUMES.open(visit.campaign.id, visit.request.POST.get("sealed", ""))}


@action(Right.RUN, actions.LOAD, prepare=_open_volumes)
def load(tap: Tap, volumes: list[Volume]) -> None:
    actions.load(tap, volumes)
    tap.goes_to = to(tap.campaign.id, "rule-texts")


@action(Right.RUN, actions.REMOVE)
def remove(tap: Tap, file_id: str) -> None:
    actions.remove(tap, tap.find(RuleFile, file_id))
