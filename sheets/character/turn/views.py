from django import forms
from django.http import HttpResponse

from campaigns.access import Need, Right
from campaigns.web.pages import Visit, page
from campaigns.web.taps import Tap, action
from rules import turn_layout
from rules.phrases import Phrase, Refusal
from rules.turn_layout import Mark
from sheets.character.turn import panels
from sheets.character.turn.marks import every_option, set_mark
from sheets.core.loader import load_party, open_sheet
from sheets.core.screens import SheetScreen


class MarkForm(forms.Form):
    key = forms.CharField(strip=False)
    mark = forms.TypedChoiceField(
        choices=[(each, each) for each in Mark], coerce=Mark, required=False, empty_value=None
    )


@page(Right.ENTER)
def show_rest(visit: Visit, holder_id: str) -> HttpResponse:
    party = load_party(visit.campaign)
    screen = SheetScreen(visit, party, party.sheet(visit, holder_id, Need.READ))
    _near, rest = panels.split(screen)
    context = {"id": holder_id, "can_edit": screen.can_edit, **panels.listing(screen, rest)}
    return visit.render("character/turn/_rest.html", context)


@page(Right.PLAY)
def arrange(visit: Visit, holder_id: str) -> HttpResponse:
    sheet = open_sheet(visit, holder_id)
    # In their usual order, so that no row moves under a finger.
    every = turn_layout.ranked(every_option(sheet), {})
    groups = [
        (cost, [(each, sheet.record.turn_marks.get(each.key)) for each in group])
        for cost, group in turn_layout.by_cost(every)
    ]
    return visit.render("character/turn/_arrange.html", {"id": holder_id, "groups": groups})


@action(Right.PLAY, "turn.mark")
def mark(tap: Tap, holder_id: str) -> None:
    sheet, data = open_sheet(tap, holder_id), tap.read(MarkForm)
    options = every_option(sheet)
    labels = {each.key: each.label for each in options}
    key, wanted, marks = data["key"], data["mark"], sheet.record.turn_marks
    if key not in labels:
        raise Refusal("access.gone")
    if marks.get(key) != wanted:
        tap.say(
            Phrase(f"turn.{wanted or 'unmarked'}", name=sheet.label, what=labels[key]), sheet.id
        )
        set_mark(sheet, key, wanted, options)
