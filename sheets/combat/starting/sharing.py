"""Preserve Life: the dialog that proposes the shares, and the tap that heals by them."""

from django.http import HttpResponse

from campaigns.access import Need, Right
from campaigns.web.fields import Form, Number
from campaigns.web.pages import Visit
from campaigns.web.taps import Tap, action
from rules import preserving
from rules.dice import LARGEST_NUMBER
from rules.effects.applying import Held
from sheets.combat.starting import using
from sheets.combat.starting.views import startable
from sheets.core.holdings import Party, Sheet
from sheets.core.loader import load_party
from sheets.vitals.health.actions import heal
from sheets.vitals.health.aid import patients_for


def dialog(visit: Visit, party: Party, sheet: Sheet, held: Held) -> HttpResponse:
    patients = [each for each in patients_for(visit, party) if each.takes_part]
    room = {each.id: n for each in patients if (n := preserving.room_in(each.derived))}
    pool = preserving.pool_of(sheet.derived)
    shares = preserving.proposed(pool, room)
    rows = [(each, room[each.id], shares[each.id]) for each in patients if each.id in room]
    context = {"id": sheet.id, "held": held, "pool": pool, "rows": rows}
    return visit.render("combat/starting/_share.html", context)


@action(Right.PLAY, "features.preserve_life")
def preserve_life(tap: Tap, holder_id: str) -> None:
    party = load_party(tap.campaign)
    sheet = party.sheet(tap, holder_id, Need.EDIT)
    held = startable(sheet, preserving.KEY)
    patients = {f"hp.{each.id}": each for each in patients_for(tap, party)}
    fields = {
        name: Number(0, LARGEST_NUMBER, default=0, label=each.row.name)
        for name, each in patients.items()
    }
    given = tap.read(type("SharesForm", (Form,), fields))
    shares = [(patients[name], share) for name, share in given.items() if share]
    preserving.check_shares(sheet.derived, [(each.derived, share) for each, share in shares])
    using.use(tap, sheet, held)
    for patient, share in shares:
        heal(tap, party.sheet(tap, patient.id, Need.HELP), share)
