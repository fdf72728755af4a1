from dataclasses import replace

from django.http import HttpResponse

from campaigns.access import Right
from campaigns.web.fields import Form, Id
from campaigns.web.pages import Visit, page
from campaigns.web.taps import Tap, action
from rules import aid, shapes
from rules.beasts import Beast, beast_of
from rules.effects import costs
from rules.effects.model import Running
from rules.effects.reading import as_data
from rules.forms import WILD_SHAPE
from rules.monsters import names_of
from rules.phrases import Phrase, Refusal
from rules.search import ranked
from sheets.character.characters.actions import tell_changes
from sheets.combat.running.actions import end, put_on
from sheets.core.holdings import Sheet
from sheets.core.loader import open_sheet
from sheets.core.saving import save_character
from sheets.models.effects import RunningEffect


class BeastForm(Form):
    beast = Id()


def _source(sheet: Sheet) -> str:
    if waiting := shapes.awaiting(sheet.derived):
        return waiting.effect.key
    if not shapes.can_wild_shape(sheet.derived):
        raise Refusal("shape.none", name=sheet.label)
    return WILD_SHAPE


def _shape_now(sheet: Sheet) -> str:
    form = sheet.derived.form
    return form.running.id if form else "own"


def found(visit: Visit, beasts: list[Beast]) -> list[Beast]:
    query = visit.searched
    return ranked(query, beasts, lambda each: names_of(each.monster))


@page(Right.PLAY)
def choose(visit: Visit, holder_id: str) -> HttpResponse:
    """The dialog, or with `q` only its results."""
    sheet = open_sheet(visit, holder_id)
    context = {
        "id": sheet.id,
        "at": _shape_now(sheet),
        "beasts": found(visit, shapes.open_to(sheet.derived, _source(sheet))),
    }
    template = "_beasts" if "q" in visit.query else "_choose"
    return visit.render(f"character/shapes/{template}.html", context)


@action(Right.PLAY, "shapes.take")
def take(tap: Tap, holder_id: str) -> None:
    sheet, beast = open_sheet(tap, holder_id), beast_of(tap.read(BeastForm)["beast"])
    tap.acts_on(_shape_now(sheet))
    effect, waiting = (
        shapes.as_effect(sheet.derived, _source(sheet), beast),
        shapes.awaiting(sheet.derived),
    )
    tap.say(Phrase("shape.taken", name=sheet.label, beast=beast.label), sheet.id)
    former = [each.id for each in sheet.character.running if each.effect.form]
    RunningEffect.objects.filter(pk__in=former).delete()
    paid = sheet.character
    if not waiting:
        aid.require_able(sheet.derived)
        paid = costs.pay(sheet.derived, shapes.WILD_SHAPE_COST)
    save_character(tap, sheet, replace(paid, vitals=replace(paid.vitals, form_wounds=0)))
    seconds = shapes.wild_shape_seconds(sheet.derived)
    if waiting:
        values: dict[str, object] = {"effect": as_data(effect)}
        values |= {"seconds_left": seconds} if effect.key == WILD_SHAPE else {}
        RunningEffect.objects.filter(pk=waiting.id).update(**values)
        tell_changes(tap, sheet)
    else:
        put_on(tap, Running(effect, seconds), [open_sheet(tap, holder_id)], caster_id=sheet.id)


@action(Right.PLAY, "shapes.leave")
def leave(tap: Tap, holder_id: str) -> None:
    sheet = open_sheet(tap, holder_id)
    if form := sheet.derived.form:
        tap.say(Phrase("shape.left", name=sheet.label), sheet.id)
        end(tap, form.running.id)
