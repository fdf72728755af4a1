from collections.abc import Mapping
from urllib.parse import urlencode

from django.db.models import QuerySet

from campaigns import access
from campaigns.access import Need, Right
from campaigns.db.queries import prepared
from campaigns.history import reading
from campaigns.models import Player
from campaigns.web.forms import Feedback, read_form
from campaigns.web.pages import Visit, page
from campaigns.web.panels import Page, Panel
from campaigns.wording import word
from rules.phrases import Phrase
from sheets.core.holdings import Sheet, label_of
from sheets.core.loader import open_sheet
from sheets.models import Holder
from sheets.table.history.forms import FilterForm, wanted_by

PAGE_LENGTH = 40


@page(Right.SEE_PARTY)
def of_the_party(visit: Visit) -> Page:
    rows = sorted(_holders(visit.campaign.id), key=lambda row: row.shared)
    holders = {row.id: word(label_of(row)) for row in rows if visit.may(Need.READ, row)}
    return _history(visit, holders, None)


@page(Right.ENTER)
def of_a_character(visit: Visit, holder_id: str) -> Page:
    return _history(visit, {}, open_sheet(visit, holder_id, Need.READ))


def _history(visit: Visit, holders: Mapping[str, str], sheet: Sheet | None) -> Page:
    form = FilterForm(visit.query, holders, _actors(visit))
    chosen = read_form(form, Feedback())
    wanted = wanted_by({**chosen, "about": sheet.id} if sheet else chosen)
    latest = visit.campaign.revision
    if wanted or chosen["start"]:
        start = min(chosen["start"] or latest, latest)
        stretch = reading.read(visit.actor, start, PAGE_LENGTH, wanted)
    else:
        stretch = reading.read_latest(visit.actor, latest, PAGE_LENGTH)
    filters = {name: value for name, value in chosen.items() if value and name != "start"}
    listed = {
        "entries": stretch.entries,
        "older": stretch.older and urlencode({**filters, "start": stretch.older}),
        "newest": chosen["start"] and "?" + urlencode(filters),
    }
    context = {"filters": form.selects(), "sheet": sheet}
    panels = {"main": [Panel("table/history/_stretch.html", listed)]}
    return Page("table/history/history.html", context, panels)


def _actors(visit: Visit) -> dict[str, str]:
    if not visit.has(Right.SEE_PARTY):
        return {}
    players = {player.id: player.name for player in _players(visit.campaign.id)}
    return {access.GM_ID: word(Phrase("role.gm")), **players}


@prepared
def _holders(campaign_id: str) -> QuerySet[Holder]:
    return Holder.objects.filter(campaign_id=campaign_id).order_by("position", "id")


@prepared
def _players(campaign_id: str) -> QuerySet[Player]:
    return Player.objects.filter(campaign_id=campaign_id).order_by("removed", "joined")
