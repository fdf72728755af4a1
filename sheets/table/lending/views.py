from django.http import HttpResponse

from campaigns.access import Need, Right
from campaigns.models import Link
from campaigns.people.views import seated_player
from campaigns.web.fields import Form, Id
from campaigns.web.pages import Visit, page
from campaigns.web.panels import Page
from campaigns.web.taps import Tap, action
from rules.phrases import Phrase, Refusal
from sheets.core.loader import open_sheet
from sheets.table.lending.actions import end_loan, end_sheet_link
from sheets.table.lending.roster import roster


class LoanForm(Form):
    player = Id()


class HandOverForm(Form):
    player = Id(required=False)


@page(Right.RUN)
def show_access(visit: Visit) -> Page:
    return Page("table/lending/access.html", {}, {"main": [roster(visit)]})


@page(Right.PLAY)
def show(visit: Visit, holder_id: str) -> HttpResponse:
    sheet = open_sheet(visit, holder_id, Need.OWN)
    players = visit.campaign.players.filter(removed=False).order_by("joined")
    context = {
        "sheet": sheet,
        "others": [player for player in players if player.id != sheet.row.owner_id],
        "can_hand_over": visit.has(Right.RUN),
    }
    return visit.render("table/lending/_dialog.html", context)


@action(Right.RUN, "lending.hand_over")
def hand_over(tap: Tap, holder_id: str) -> None:
    sheet = open_sheet(tap, holder_id, Need.OWN)
    player_id = tap.read(HandOverForm)["player"] or None
    new_owner = seated_player(tap, player_id).name if player_id else Phrase("role.gm")
    sheet.row.store({"owner_id": player_id, "borrower_id": None})
    tap.say(Phrase("lending.handed_over", name=sheet.label, player=new_owner), sheet.id)
    tap.undoable = False


@action(Right.PLAY, "lending.lend")
def lend(tap: Tap, holder_id: str) -> None:
    sheet = open_sheet(tap, holder_id, Need.OWN)
    player = seated_player(tap, tap.read(LoanForm)["player"])
    if player.id == sheet.row.owner_id:
        raise Refusal("lending.own_already", name=sheet.label, player=player.name)
    sheet.row.store({"borrower_id": player.id})
    tap.say(Phrase("lending.lent", name=sheet.label, player=player.name), sheet.id)
    tap.undoable = False


@action(Right.PLAY, "lending.take_back")
def take_back(tap: Tap, holder_id: str) -> None:
    """The borrower may give the character back, too."""
    sheet = open_sheet(tap, holder_id)
    if sheet.row.borrower_id is None:
        raise Refusal("lending.not_lent", name=sheet.label)
    end_loan(tap, sheet.row)


@action(Right.PLAY, "lending.end_link")
def end_link(tap: Tap, holder_id: str) -> None:
    sheet = open_sheet(tap, holder_id, Need.OWN)
    for link in Link.objects.filter(campaign=tap.campaign, sheet_id=sheet.id):
        end_sheet_link(tap, link)
