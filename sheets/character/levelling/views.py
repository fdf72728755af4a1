from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from django.http import HttpResponse

from campaigns.access import Right
from campaigns.web.pages import Visit, page
from campaigns.web.taps import Tap, action
from rules import creation, levelling
from rules.character import ClassLevel
from rules.classes import HIGHEST_LEVEL, class_label
from rules.options import feats_for
from rules.phrases import Phrase, Refusal
from sheets.character.levelling import actions
from sheets.character.levelling.forms import LevelForm, XpForm
from sheets.core.holdings import Sheet
from sheets.core.loader import open_sheet


@page(Right.PLAY)
def level_form(visit: Visit, holder_id: str) -> HttpResponse:
    sheet = open_sheet(visit, holder_id)
    level = sheet.derived.level
    if level >= HIGHEST_LEVEL:
        raise Refusal("character.too_many_levels", most=HIGHEST_LEVEL)
    raised = [replace(each, level=each.level + 1) for each in sheet.character.classes]
    context = {
        "id": sheet.id,
        "level": level,
        "classes": [(each, class_label(each.name)) for each in raised],
        "improves": any(map(levelling.brings_improvement, raised)),
        "feats": feats_for(sheet.character),
        "form": LevelForm(),
    }
    return visit.render("character/levelling/_form.html", context)


@action(Right.PLAY, "levelling.level_up", preview=True)
def level_up(tap: Tap, holder_id: str) -> None:
    sheet = open_sheet(tap, holder_id)
    data = tap.read(LevelForm)
    if data["level"] != sheet.derived.level:
        raise Refusal("levelling.moved", name=sheet.label, level=sheet.derived.level)
    raised = [ability for ability in (data["first"], data["second"]) if ability]
    actions.level_up(
        tap, sheet, _chosen(sheet, data), raised, rolled=data["rolled"], feat=data["feat"]
    )


def _chosen(sheet: Sheet, data: Mapping[str, Any]) -> ClassLevel:
    for each in sheet.character.classes:
        if each.id == data["class_id"]:
            return replace(each, level=each.level + 1)
    if data["class_id"]:
        raise Refusal("access.gone")
    if not data["name"]:
        raise Refusal("levelling.which_class")
    return creation.class_level(data["name"], 1, data["hit_die"])


@action(Right.PLAY, "levelling.gain_xp")
def gain_xp(tap: Tap, holder_id: str) -> None:
    sheet = open_sheet(tap, holder_id)
    before = sheet.record.xp
    xp = levelling.xp_after(sheet.row.name, before, tap.read(XpForm)["amount"])
    if xp == before:
        return
    tap.say(Phrase("levelling.xp", name=sheet.label, before=before, after=xp), sheet.id)
    sheet.record.store({"xp": xp})
    if levelling.is_due(sheet.derived.level, xp):
        tap.say(Phrase("levelling.due", level=sheet.derived.level + 1), sheet.id)
