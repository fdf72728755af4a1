from functools import partial

from django.http import HttpResponse

from campaigns.access import Need, Right
from campaigns.web.fields import Flag, Form, Id
from campaigns.web.pages import Visit, page
from campaigns.web.taps import Tap, action
from sheets.core import reach
from sheets.core.loader import load_party
from sheets.things.carrying import actions
from sheets.things.inventory.offers import ranked
from sheets.things.inventory.placing import ways_out


class LiftForm(Form):
    bearer = Id()
    dragged = Flag()


@page(Right.PLAY)
def lift_form(visit: Visit, holder_id: str) -> HttpResponse:
    party = load_party(visit.campaign)
    body = party.sheet(visit, holder_id, Need.HELP)
    reach.check(visit, party, body)
    holdings = reach.within(visit, party, Need.EDIT)
    bearers = [each for each in holdings if actions.can_bear(each) and each is not body]
    ways = [
        (dragged, ranked(party, bearers, partial(actions.lifted, party, body, dragged=dragged)))
        for dragged in (False, True)
    ]
    context = {"id": body.id, "name": body.label, "ways": ways if bearers else []}
    return visit.render("things/carrying/_lift.html", context)


@action(Right.PLAY, "carrying.lift")
def lift(tap: Tap, holder_id: str) -> None:
    party = load_party(tap.campaign)
    body = party.sheet(tap, holder_id, Need.HELP)
    data = tap.read(LiftForm)
    bearer = party.open(tap, data["bearer"], Need.EDIT)
    reach.check_between(tap, party, body, bearer)
    with ways_out(tap, pile=False) as overrule:
        actions.lift(tap, party, body, bearer, dragged=data["dragged"], overrule=overrule)


@action(Right.PLAY, "carrying.put_down")
def put_down(tap: Tap, holder_id: str) -> None:
    """For the bearer's player, or the one who is carried."""
    party = load_party(tap.campaign)
    body = party.sheet(tap, holder_id, Need.HELP)
    if tap.may(Need.EDIT, body.row) or not body.row.bearer_id:
        tap.require(Need.EDIT, body.row)
    else:
        reach.open_holder(tap, party, body.row.bearer_id, Need.EDIT)
    actions.put_down(tap, party, body)
