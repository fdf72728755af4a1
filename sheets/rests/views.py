from django import forms

from campaigns.access import Right
from campaigns.web.fields import Form, Number
from campaigns.web.taps import Tap, action
from rules.character import RestKind
from rules.classes import HIGHEST_LEVEL, HIT_DICE
from sheets.loader import open_sheet
from sheets.rests import actions


class KindForm(Form):
    kind = forms.TypedChoiceField(choices=[(kind, kind) for kind in RestKind], coerce=RestKind)


class DieForm(Form):
    sides = Number(1, 100)


class ReturningForm(Form):
    def __init__(self, *args: object) -> None:
        super().__init__(*args)
        for sides in HIT_DICE:
            self.fields[f"d{sides}"] = Number(0, HIGHEST_LEVEL, default=0, label=f"d{sides}")


@action(Right.PLAY, preview=True)
def start(tap: Tap, holder_id: str) -> None:
    actions.start(tap, open_sheet(tap, holder_id), tap.read(KindForm)["kind"])


@action(Right.PLAY)
def heal(tap: Tap, holder_id: str) -> None:
    actions.spend_to_heal(tap, open_sheet(tap, holder_id), tap.read(DieForm)["sides"])


@action(Right.PLAY)
def recover(tap: Tap, holder_id: str) -> None:
    actions.spend_to_recover(tap, open_sheet(tap, holder_id), tap.read(DieForm)["sides"])


@action(Right.PLAY, preview=True)
def finish(tap: Tap, holder_id: str) -> None:
    sheet = open_sheet(tap, holder_id)
    counts = tap.read(ReturningForm)
    actions.finish(tap, sheet, [sides for sides in HIT_DICE for _ in range(counts[f"d{sides}"])])


@action(Right.PLAY)
def break_off(tap: Tap, holder_id: str) -> None:
    actions.break_off(tap, open_sheet(tap, holder_id))
