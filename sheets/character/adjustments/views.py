"""Standing adjustments."""

from django.http import HttpResponse

from campaigns.access import Right
from campaigns.web.pages import Visit, page
from campaigns.web.taps import Tap, action
from rules.adjustments import described, is_resizing, resized
from rules.character import Adjustment
from rules.phrases import Phrase, Refusal
from sheets.character.abilities.forms import SwitchForm
from sheets.character.adjustments.forms import AdjustmentForm, SizeForm, values_of
from sheets.character.characters.actions import tell_changes
from sheets.core.editing import read_edits
from sheets.core.holdings import Sheet
from sheets.core.loader import open_sheet
from sheets.core.saving import add_rows, add_traits
from sheets.models import AdjustmentRow


def _standing(sheet: Sheet, adjustment_id: str) -> Adjustment:
    for each in sheet.character.adjustments:
        if each.id == adjustment_id:
            return each
    raise Refusal("access.gone")


@page(Right.PLAY)
def new_form(visit: Visit, holder_id: str) -> HttpResponse:
    open_sheet(visit, holder_id)
    return visit.render(
        "character/adjustments/_form.html", {"id": holder_id, "form": AdjustmentForm()}
    )


@page(Right.PLAY)
def edit_form(visit: Visit, holder_id: str, adjustment_id: str) -> HttpResponse:
    form = AdjustmentForm(initial=values_of(_standing(open_sheet(visit, holder_id), adjustment_id)))
    context = {"id": holder_id, "form": form, "adjustment_id": adjustment_id}
    return visit.render("character/adjustments/_form.html", context)


@action(Right.PLAY, "adjustments.add", preview=True)
def add(tap: Tap, holder_id: str) -> None:
    sheet = open_sheet(tap, holder_id)
    data = tap.read(AdjustmentForm)
    change = described(data["target"], data["effect"], data["amount"])
    tap.say(Phrase("adjust.added", name=sheet.label, what=data["name"], change=change), sheet.id)
    add_rows(sheet.row, AdjustmentRow, [data])
    tell_changes(tap, sheet)


@action(Right.PLAY, "adjustments.edit")
def edit(tap: Tap, holder_id: str, adjustment_id: str) -> None:
    sheet = open_sheet(tap, holder_id)
    old = _standing(sheet, adjustment_id)
    edits = read_edits(tap, AdjustmentForm, values_of(old), [sheet.label, old.name], sheet.id)
    tap.find(AdjustmentRow, old.id).store(edits)
    tell_changes(tap, sheet)


@action(Right.PLAY, "adjustments.switch")
def switch(tap: Tap, holder_id: str, adjustment_id: str) -> None:
    sheet = open_sheet(tap, holder_id)
    old, on = _standing(sheet, adjustment_id), tap.read(SwitchForm)["on"]
    if on != old.active:
        code = "adjust.on" if on else "adjust.off"
        tap.say(Phrase(code, name=sheet.label, what=old.name), sheet.id)
        tap.find(AdjustmentRow, old.id).store({"active": on})
        tell_changes(tap, sheet)


@action(Right.PLAY, "adjustments.remove")
def remove(tap: Tap, holder_id: str, adjustment_id: str) -> None:
    sheet = open_sheet(tap, holder_id)
    old = _standing(sheet, adjustment_id)
    tap.say(Phrase("adjust.removed", name=sheet.label, what=old.name), sheet.id)
    AdjustmentRow.objects.filter(pk=old.id).delete()
    tell_changes(tap, sheet)


@action(Right.PLAY, "adjustments.resize")
def resize(tap: Tap, holder_id: str) -> None:
    """Enlarge or Reduce; the one replaces the other."""
    sheet = open_sheet(tap, holder_id)
    steps = tap.read(SizeForm)["steps"]
    old = [each for each in sheet.character.adjustments if is_resizing(each)]
    if steps == sum(each.amount for each in old if each.active):
        return
    AdjustmentRow.objects.filter(pk__in=[each.id for each in old]).delete()
    if steps:
        tap.say(Phrase("adjust.on", name=sheet.label, what=resized(steps).name), sheet.id)
        add_traits(sheet.row, AdjustmentRow, [resized(steps)])
    else:
        tap.say(Phrase("adjust.off", name=sheet.label, what=[a.name for a in old]), sheet.id)
    tell_changes(tap, sheet)
