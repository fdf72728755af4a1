"""The GM calls the whole party to a rest."""

from collections.abc import Sequence

from campaigns.scene import Scene
from rules import clock
from rules.character import RestKind
from rules.concentration import REST_SECONDS
from rules.journeys import Catering
from rules.phrases import Phrase, Refusal
from rules.rests import RESTS
from sheets.core.holdings import Sheet
from sheets.core.loader import open_sheet
from sheets.models import Holder
from sheets.vitals.clock.stepping import OWN_SUPPLIES, now_in, pass_time
from sheets.vitals.rests import actions


def call(
    scene: Scene, sheets: Sequence[Sheet], kind: RestKind, catering: Catering = OWN_SUPPLIES
) -> None:
    """It begins for everyone. A full rest is over at once, so there is nobody to wait for."""
    if not sheets:
        raise Refusal("rest.nobody")
    ids = [sheet.id for sheet in sheets]
    scene.say(Phrase("rest.called", rest=RESTS[kind].label), *ids)
    end_call(scene)
    if RESTS[kind].recovery_dc is not None:
        Holder.objects.filter(pk__in=ids).update(called_rest=kind)
    for sheet in sheets:
        _join(scene, sheet, kind)
    scene.group = ""
    seconds = REST_SECONDS[kind]
    then = clock.later(now_in(scene.campaign), seconds)
    scene.say(Phrase("clock.passed", span=clock.span(seconds), moment=clock.label(then)))
    pass_time(scene, seconds, catering)


def _join(scene: Scene, sheet: Sheet, kind: RestKind) -> None:
    current = actions.rest_of(sheet)
    if current and current.kind != kind:
        actions.break_off(scene, sheet)
        current, sheet = None, open_sheet(scene, sheet.id)
    sheet.record.store({"rest_on_clock": True})
    if current:
        return
    # A group each, so that players can undo the steps of their own rest together.
    scene.group = ""
    # What a full rest restores is told at once, and needs the name before it.
    actions.start(scene, sheet, kind, called=RESTS[kind].recovery_dc is not None)


def end_call(scene: Scene) -> int:
    """Returns how many had been called."""
    called = Holder.objects.filter(campaign=scene.campaign).exclude(called_rest="")
    return called.update(called_rest="", rested=False)
