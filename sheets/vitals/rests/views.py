from django import forms
from django.http import HttpResponse

from campaigns.access import Right
from campaigns.web.fields import Form, Number
from campaigns.web.pages import Visit, page
from campaigns.web.taps import Tap, action
from rules.character import RestKind
from rules.classes import HIGHEST_LEVEL, HIT_DICE
from rules.clock import MINUTE
from rules.concentration import REST_SECONDS
from rules.phrases import Phrase
from rules.rests import RESTS
from sheets.core.loader import load_party, open_sheet
from sheets.core.reach import travellers
from sheets.vitals.clock.forms import catering_of
from sheets.vitals.clock.stepping import now_in
from sheets.vitals.rests import actions, calling


class KindForm(Form):
    kind = forms.TypedChoiceField(choices=[(kind, kind) for kind in RestKind], coerce=RestKind)


class DieForm(Form):
    sides = Number(1, 100)


class ReturningForm(Form):
    def __init__(self, *args: object) -> None:
        super().__init__(*args)
        for sides in HIT_DICE:
            self.fields[f"d{sides}"] = Number(0, HIGHEST_LEVEL, default=0, label=f"d{sides}")


@action(Right.PLAY, "rests.start", preview=True)
def start(tap: Tap, holder_id: str) -> None:
    actions.start(tap, open_sheet(tap, holder_id), tap.read(KindForm)["kind"])


@action(Right.PLAY, "rests.heal")
def heal(tap: Tap, holder_id: str) -> None:
    actions.spend_to_heal(tap, open_sheet(tap, holder_id), tap.read(DieForm)["sides"])


@action(Right.PLAY, "rests.recover")
def recover(tap: Tap, holder_id: str) -> None:
    actions.spend_to_recover(tap, open_sheet(tap, holder_id), tap.read(DieForm)["sides"])


@action(Right.PLAY, "rests.finish", preview=True)
def finish(tap: Tap, holder_id: str) -> None:
    sheet = open_sheet(tap, holder_id)
    counts = tap.read(ReturningForm)
    actions.finish(tap, sheet, [sides for sides in HIT_DICE for _ in range(counts[f"d{sides}"])])


@action(Right.PLAY, "rests.break_off")
def break_off(tap: Tap, holder_id: str) -> None:
    actions.break_off(tap, open_sheet(tap, holder_id))


@page(Right.RUN)
def call_form(visit: Visit) -> HttpResponse:
    names = [sheet.label for sheet in travellers(load_party(visit.campaign))]
    rests = [(kind, rule, REST_SECONDS[kind] // MINUTE) for kind, rule in RESTS.items()]
    context = {"names": names, "rests": rests, "now": now_in(visit.campaign)}
    return visit.render("vitals/rests/_call.html", context)


@action(Right.RUN, "rests.call")
def call(tap: Tap) -> None:
    tap.acts_on(now_in(tap.campaign))
    sheets = travellers(load_party(tap.campaign))
    calling.call(tap, sheets, tap.read(KindForm)["kind"], catering_of(tap))


@action(Right.RUN, "rests.end_call")
def end_call(tap: Tap) -> None:
    if calling.end_call(tap):
        tap.say(Phrase("rest.call_ended"))
