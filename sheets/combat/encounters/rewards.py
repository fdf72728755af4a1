"""The end of a fight, and XP for the party."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.http import HttpResponse
from django.utils.translation import gettext_lazy as _

from campaigns import access
from campaigns.access import Need, Right
from campaigns.scene import Seat
from campaigns.web.fields import Form, Id, Number
from campaigns.web.pages import Visit, page
from campaigns.web.taps import Tap, action
from rules import experience, levelling
from rules.phrases import Phrase, Refusal
from sheets.combat.encounters.calls.actions import withdraw
from sheets.combat.encounters.fights import Fight, health_of, load_fight
from sheets.combat.running.monsters import true_details_of
from sheets.core.holdings import Party, Sheet
from sheets.core.loader import load_party
from sheets.models import Attendance, HolderKind
from sheets.models.encounters import Call, Combatant, Encounter


class RewardForm(Form):
    xp = Number(0, levelling.MOST_XP, default=0, label=_("XP in all, shared by those ticked"))
    sharers = forms.Field(widget=forms.MultipleHiddenInput, required=False)
    hoard = Id(required=False)


def worth_of(fight: Fight, *, overcome: bool = False) -> int:
    monsters = (row for row in fight.rows.values() if not row.holder_id)
    each = ((true_details_of(row).xp, health_of(row)) for row in monsters)
    return experience.worth(each, overcome=overcome)


def _earners(seat: Seat, party: Party) -> list[Sheet]:
    apart = (Attendance.COMPANION, Attendance.RETIRED)
    return [s for s in party.sheets(seat) if not s.is_dead and s.record.attendance not in apart]


def _sharing(sheets: Sequence[Sheet], ticked: Sequence[str | None], xp: int) -> dict[str, Any]:
    return {
        "form": RewardForm(initial={"xp": xp or ""}),
        "sharers": [(each, each.id in ticked) for each in sheets],
    }


@page(Right.RUN)
def end_form(visit: Visit, encounter_id: str) -> HttpResponse:
    party = load_party(visit.campaign)
    fight = load_fight(visit.find(Encounter, encounter_id), party)
    there, earned = [row.holder_id for row in fight.order], worth_of(fight, overcome=True)
    hoards = (row for row in party.rows.values() if row.kind == HolderKind.HOARD and row.hidden)
    context = {
        **_sharing(_earners(visit, party), there, earned),
        "id": fight.encounter.id,
        "milestones": visit.campaign.milestones,
        "standing": worth_of(fight) - earned,
        "hoards": list(hoards),
    }
    return visit.render("combat/encounters/_end.html", context)


@action(Right.RUN, "encounters.end_encounter", preview=True)
def end_encounter(tap: Tap, encounter_id: str) -> None:
    encounter, data = tap.find(Encounter, encounter_id), tap.read(RewardForm)
    if not encounter.running:
        raise Refusal("encounter.none_running")
    encounter.store({"running": False, "round": 0, "turn": 0})
    Combatant.objects.filter(encounter=encounter).update(initiative=None, landed=None)
    tap.say(Phrase("encounter.ended"))
    calls = Call.objects.filter(campaign=tap.campaign)
    withdraw(tap, calls)
    calls.update(cleared=True)
    if data["xp"]:
        _share(tap, data)
    if data["hoard"]:
        _reveal(tap, data["hoard"])


def _reveal(tap: Tap, holder_id: str) -> None:
    hoard = load_party(tap.campaign).open(tap, holder_id, Need.EDIT)
    if hoard.row.kind != HolderKind.HOARD:
        raise Refusal("access.gone")
    hoard.row.store({"hidden": False})
    tap.audience = access.EVERYONE
    tap.say(Phrase("loot.revealed"), hoard.id)
    tap.say(hoard.label, hoard.id, gm_only=True)


@page(Right.RUN)
def xp_form(visit: Visit) -> HttpResponse:
    sheets = _earners(visit, load_party(visit.campaign))
    context = _sharing(sheets, [each.id for each in sheets if each.takes_part], 0)
    return visit.render("combat/encounters/_give_xp.html", context)


@action(Right.RUN, "encounters.give_xp", preview=True)
def give_xp(tap: Tap) -> None:
    _share(tap, tap.read(RewardForm))


def _share(tap: Tap, data: dict[str, Any]) -> None:
    if tap.campaign.milestones:
        raise Refusal("experience.by_milestones")
    party = load_party(tap.campaign)
    sheets = [party.sheet(tap, pk, Need.EDIT) for pk in dict.fromkeys(data["sharers"] or ())]
    each = experience.share(data["xp"], len(sheets))
    if not each:
        return
    names = [sheet.label for sheet in sheets]
    tap.say(Phrase("experience.given", amount=each, names=names), *(sheet.id for sheet in sheets))
    for sheet in sheets:
        xp, level = levelling.xp_after(sheet.row.name, sheet.record.xp, each), sheet.derived.level
        sheet.record.store({"xp": xp})
        if levelling.is_due(level, xp):
            tap.say(Phrase("experience.due", name=sheet.label, level=level + 1), sheet.id)
