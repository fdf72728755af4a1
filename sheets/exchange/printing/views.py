from django.http import HttpResponse

from campaigns.access import Need, Right
from campaigns.web.pages import Visit, page
from rules import clock
from sheets.core.chips import concentrations
from sheets.core.loader import load_party
from sheets.core.screens import Screen
from sheets.core.summaries import line_of
from sheets.exchange.printing.figures import at_a_glance, whole_sheet
from sheets.models import Attendance
from sheets.vitals.clock.stepping import now_in


@page(Right.ENTER)
def print_sheet(visit: Visit, holder_id: str) -> HttpResponse:
    party = load_party(visit.campaign)
    sheet = party.sheet(visit, holder_id, Need.READ)
    return visit.render("exchange/printing/sheet.html", whole_sheet(party, sheet))


@page(Right.SEE_PARTY)
def print_party(visit: Visit) -> HttpResponse:
    party = load_party(visit.campaign)
    active = [s for s in party.sheets(visit) if s.record.attendance != Attendance.RETIRED]
    # Paper lies on the table for all to see, so hidden loot stays off it.
    shared = [h for h in party.holdings(visit) if h.row.shared and not h.row.hidden]
    held = concentrations(Screen(visit, party))
    context = {
        "now": clock.label(now_in(visit.campaign)),
        "members": [at_a_glance(party, sheet, held.get(sheet.id)) for sheet in active],
        "stores": [line_of(party, holding) for holding in shared],
    }
    return visit.render("exchange/printing/party.html", context)
