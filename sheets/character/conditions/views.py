from dataclasses import replace

from django import forms
from django.http import HttpResponse

from campaigns.access import Right
from campaigns.web.pages import Visit, page
from campaigns.web.taps import Tap, action
from campaigns.wording import word
from rules.conditions import Condition
from rules.phrases import Phrase
from rules.summaries import of_condition
from sheets.character.abilities.forms import SwitchForm
from sheets.character.characters.actions import tell_changes
from sheets.combat.starting.forms import ImposeForm
from sheets.core.loader import open_sheet
from sheets.core.saving import save_character


class ConditionForm(SwitchForm):
    condition = forms.TypedChoiceField(
        choices=[(each.value, each.value) for each in Condition], coerce=Condition
    )


@page(Right.PLAY)
def choose(visit: Visit, holder_id: str) -> HttpResponse:
    held = open_sheet(visit, holder_id).character.conditions
    in_order = sorted(Condition, key=lambda each: word(each.label))
    rows = [(each, of_condition(each), each in held) for each in in_order]
    context = {"id": holder_id, "rows": rows, "form": ImposeForm()}
    return visit.render("character/conditions/_choose.html", context)


@action(Right.PLAY, "conditions.switch")
def switch(tap: Tap, holder_id: str) -> None:
    sheet = open_sheet(tap, holder_id)
    data = tap.read(ConditionForm)
    condition, held = data["condition"], sheet.character.conditions
    if data["on"] == (condition in held):
        return
    code = "conditions.begins" if data["on"] else "conditions.ends"
    tap.say(Phrase(code, name=sheet.label, condition=condition.label), sheet.id)
    save_character(tap, sheet, replace(sheet.character, conditions=held ^ {condition}))
    tell_changes(tap, sheet)
