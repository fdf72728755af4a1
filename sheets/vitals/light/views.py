from django import forms
from django.http import HttpResponse

from campaigns.access import Need, Right
from campaigns.web.fields import Flag, Form
from campaigns.web.pages import Visit, page
from campaigns.web.taps import Tap, action
from rules import flames
from rules.phrases import Phrase
from rules.sight import Lighting
from sheets.core.loader import load_party
from sheets.core.saving import save_things
from sheets.things.inventory.views import open_item
from sheets.vitals.light import actions
from sheets.vitals.light.panels import shown, view_of


class PlaceForm(Form):
    lighting = forms.ChoiceField(choices=[(each.value, each.value) for each in Lighting])


class HoodForm(Form):
    down = Flag()


@page(Right.ENTER)
def show_lights(visit: Visit, holder_id: str) -> HttpResponse:
    party = load_party(visit.campaign)
    sheet = party.sheet(visit, holder_id, Need.READ)
    context = {
        "id": sheet.id,
        "can_edit": visit.may(Need.EDIT, sheet.row),
        "view": view_of(party, sheet),
        "burning": [shown(each, sheet.things) for each in flames.burning(sheet.things)],
        "ready": [(each, shown(each, sheet.things)) for each in flames.to_light(sheet.things)],
    }
    return visit.render("vitals/light/_lights.html", context)


@action(Right.PLAY, "light.light")
def light(tap: Tap, holder_id: str, item_id: str) -> None:
    actions.light(tap, *open_item(tap, holder_id, item_id))


@action(Right.PLAY, "light.put_out")
def put_out(tap: Tap, holder_id: str, item_id: str) -> None:
    party, holding, thing = open_item(tap, holder_id, item_id)
    things = flames.put_out(holding.things, thing)
    actions.tell(tap, "light.put_out", holding, thing)
    save_things(tap, party, {holding.id: things}, overrule=True)


@action(Right.PLAY, "light.fill")
def fill(tap: Tap, holder_id: str, item_id: str) -> None:
    party, holding, thing = open_item(tap, holder_id, item_id)
    things, filled = flames.fill(holding.things, thing)
    actions.tell(tap, "light.filled", holding, filled)
    save_things(tap, party, {holding.id: things}, overrule=True)


@action(Right.PLAY, "light.hood")
def move_hood(tap: Tap, holder_id: str, item_id: str) -> None:
    party, holding, thing = open_item(tap, holder_id, item_id)
    down = tap.read(HoodForm)["down"]
    things = flames.with_hood(holding.things, thing, down=down)
    if things != holding.things:
        actions.tell(tap, "light.hood_down" if down else "light.hood_up", holding, thing)
        save_things(tap, party, {holding.id: things}, overrule=True)


@action(Right.RUN, "light.place")
def set_lighting(tap: Tap) -> None:
    lighting = Lighting(tap.read(PlaceForm)["lighting"])
    if lighting != tap.campaign.lighting:
        tap.say(Phrase("light.place", lighting=lighting.label))
        tap.campaign.store({"lighting": lighting.value})
