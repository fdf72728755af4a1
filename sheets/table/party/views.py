from django import forms
from django.http import HttpResponse

from campaigns.access import Need, Right
from campaigns.web.fields import Form
from campaigns.web.pages import Visit, page
from campaigns.web.panels import Page
from campaigns.web.taps import Tap, action
from rules import coins
from rules.phrases import Phrase
from rules.stocktaking import water_of
from rules.things import walk
from sheets.core.holdings import Sheet
from sheets.core.loader import load_party, open_sheet
from sheets.core.screens import HolderScreen, Screen, in_holder_dialog, on_party
from sheets.core.summaries import line_of
from sheets.models import Attendance
from sheets.table.inventories.finding import matching
from sheets.things.inventory.places import place_of
from sheets.things.inventory.secrets import truths_among

MOST_FOUND = 50


class AttendanceForm(Form):
    attendance = forms.ChoiceField(choices=[(each, each) for each in Attendance])


@action(Right.PLAY, "party.set_attendance")
def set_attendance(tap: Tap, holder_id: str) -> None:
    sheet = open_sheet(tap, holder_id)
    attendance = tap.read(AttendanceForm)["attendance"]
    if attendance != sheet.record.attendance:
        tap.say(Phrase(f"attendance.now_{attendance}", name=sheet.label), sheet.id)
        sheet.record.store({"attendance": attendance})


@page(Right.SEE_PARTY)
def show_party(visit: Visit) -> Page:
    return Page(
        "table/party/party.html", {}, on_party.panels(Screen(visit, load_party(visit.campaign)))
    )


@page(Right.SEE_PARTY)
def show_holder(visit: Visit, holder_id: str) -> HttpResponse:
    party = load_party(visit.campaign)
    screen = HolderScreen(visit, party, party.open(visit, holder_id, Need.READ))
    holding = screen.holding
    is_heir = isinstance(holding, Sheet) and holding.is_dead and visit.may(Need.TAKE, holding.row)
    context = {
        "id": holding.id,
        "name": holding.label,
        "parts": in_holder_dialog.html(screen),
        "bequest": coins.worth(coins.all_coins(holding.things)) if is_heir else 0,
    }
    return visit.render("table/party/_holder.html", context)


@page(Right.SEE_PARTY)
def who_has(visit: Visit) -> HttpResponse:
    query = visit.searched
    party = load_party(visit.campaign)
    holdings = party.holdings(visit) if query else []
    held = [(holding, thing) for holding in holdings for thing in walk(holding.things)]
    water = [(each, stack.thing) for each in holdings for stack in water_of(each.stock)]
    truths = truths_among(visit, (thing for holding in holdings for thing in holding.things))
    found = matching(query, held + water, lambda pair: pair[1], truths)
    results = [
        (thing, truths.get(thing.id), place_of(holding, thing), line_of(party, holding))
        for holding, thing in found[:MOST_FOUND]
    ]
    context = {"query": query, "results": results, "water": {thing.id for _, thing in water}}
    return visit.render("table/party/_found.html", context)
