from django.http import HttpResponse

from campaigns.access import Need, Right
from campaigns.web.pages import Visit, page
from campaigns.web.taps import Tap, action
from rules import features, summaries
from rules.character import Feature
from rules.effects.describing import described
from rules.effects.running import before_starting, on_its_counter
from rules.feature_effects import ARCANE_RECOVERY, LAY_ON_HANDS, RECOVERIES, recoverable
from rules.features import Listed
from rules.options import options_for
from rules.phrases import Refusal
from sheets.character.features import actions, choosing
from sheets.character.features.forms import (
    ClassFeatureForm,
    FeatureForm,
    HandsForm,
    RecoveryForm,
    UsesForm,
    slots_chosen,
    values_of,
)
from sheets.core.editing import read_edits
from sheets.core.holdings import Sheet
from sheets.core.loader import load_party, open_sheet
from sheets.core.turn_costs import cost_given, give_cost
from sheets.models import FeatureRow
from sheets.vitals.health.aid import patients_for

_OPTIONS = 8  # more would push the form for one's own out of sight


def _listed(sheet: Sheet, feature_id: str, *, removed: bool = False) -> Listed:
    for each in features.features_of(sheet.derived, removed=removed):
        if each.feature.id == feature_id:
            return each
    raise Refusal("access.gone")


@page(Right.ENTER)
def show_feature(visit: Visit, holder_id: str, feature_id: str) -> HttpResponse:
    party = load_party(visit.campaign)
    sheet = party.sheet(visit, holder_id, Need.READ)
    listed = _listed(sheet, feature_id)
    numbers = sheet.derived.effects.numbers
    context = {
        "id": sheet.id,
        "listed": listed,
        "can_edit": visit.may(Need.EDIT, sheet.row),
        "about": summaries.of_feature(listed.key),
        "chips": [chip for chip in (listed.source, listed.detail) if chip],
        "own": [said for each in listed.feature.effects or () for said in described(each, numbers)],
    }
    if listed.left and listed.feature.key == LAY_ON_HANDS:
        context["patients"] = patients_for(visit, party)
    if listed.left and listed.feature.key in RECOVERIES:
        levels = recoverable(sheet.character, listed.feature.key)
        spent = [(s.level, range(s.maximum - s.left + 1)) for s in levels]
        context |= {"recovers": True, "spent": spent}
    return visit.render("character/features/_feature.html", context)


@page(Right.PLAY)
def feature_form(visit: Visit, holder_id: str, feature_id: str) -> HttpResponse:
    sheet = open_sheet(visit, holder_id)
    listed = _listed(sheet, feature_id)
    values = values_of(listed, cost_given(sheet, listed.feature.name))
    form = (ClassFeatureForm if listed.source else FeatureForm)(initial=values)
    context = {"id": holder_id, "listed": listed, "form": form}
    return visit.render("character/features/_form.html", context)


@page(Right.PLAY)
def new_feature(visit: Visit, holder_id: str) -> HttpResponse:
    sheet = open_sheet(visit, holder_id)
    found = options_for(sheet.character, visit.searched)
    if "q" in visit.request.GET:
        return visit.render("character/features/_options.html", {"id": holder_id, "options": found})
    context = {
        "id": holder_id,
        "options": found[:_OPTIONS],
        "more": len(found[_OPTIONS:]),
        "form": FeatureForm(),
        "removed": features.features_of(sheet.derived, removed=True),
    }
    return visit.render("character/features/_new.html", context)


@action(Right.PLAY, "features.add")
def add(tap: Tap, holder_id: str) -> None:
    sheet, data = open_sheet(tap, holder_id), dict(tap.read(FeatureForm))
    give_cost(sheet, data["name"], data.pop("takes") or None)
    choosing.add(tap, sheet, Feature(**data))


@action(Right.PLAY, "features.edit")
def edit(tap: Tap, holder_id: str, feature_id: str) -> None:
    sheet = open_sheet(tap, holder_id)
    listed = _listed(sheet, feature_id)
    name = listed.feature.name
    values = values_of(listed, cost_given(sheet, name))
    edits = read_edits(tap, FeatureForm, values, [sheet.label, listed.label], sheet.id)
    takes = edits.pop("takes", values["takes"]) or None
    give_cost(sheet, edits.get("name", name), takes, former=name)
    tap.find(FeatureRow, feature_id).store(edits)
    if "name" in edits:
        choosing.follow_up(tap, sheet)


@action(Right.PLAY, "features.remove")
def remove(tap: Tap, holder_id: str, feature_id: str) -> None:
    sheet = open_sheet(tap, holder_id)
    choosing.remove(tap, sheet, _listed(sheet, feature_id))


@action(Right.PLAY, "features.put_back")
def put_back(tap: Tap, holder_id: str, feature_id: str) -> None:
    sheet = open_sheet(tap, holder_id)
    choosing.put_back(tap, sheet, _listed(sheet, feature_id, removed=True))


@action(Right.PLAY, "features.review")
def apply_review(tap: Tap, holder_id: str) -> None:
    off, kept = tap.data.getlist("off"), tap.data.getlist("keep")
    choosing.apply_review(tap, open_sheet(tap, holder_id), off, kept)


@action(Right.PLAY, "features.use")
def use(tap: Tap, holder_id: str, feature_id: str) -> None:
    sheet = open_sheet(tap, holder_id)
    listed = _listed(sheet, feature_id)
    if held := on_its_counter(sheet.derived, listed):
        tap.acts_on(before_starting(sheet.derived, held))
    actions.use(tap, sheet, listed, tap.read(UsesForm)["count"])


@action(Right.PLAY, "features.regain")
def regain(tap: Tap, holder_id: str, feature_id: str) -> None:
    sheet = open_sheet(tap, holder_id)
    actions.regain(tap, sheet, _listed(sheet, feature_id), tap.read(UsesForm)["count"])


@action(Right.PLAY, "features.lay_on_hands")
def lay_on_hands(tap: Tap, holder_id: str) -> None:
    party, data = load_party(tap.campaign), tap.read(HandsForm)
    healer = party.sheet(tap, holder_id, Need.EDIT)
    patient = party.sheet(tap, data["patient"], Need.HELP)
    actions.lay_on_hands(tap, healer, _counter(healer, LAY_ON_HANDS), patient, data["points"])


@action(Right.PLAY, "features.arcane_recovery")
def arcane_recovery(tap: Tap, holder_id: str) -> None:
    sheet = open_sheet(tap, holder_id)
    data = tap.read(RecoveryForm)
    listed = _counter(sheet, data["feature"] or ARCANE_RECOVERY)
    actions.recover_slots(tap, sheet, listed, slots_chosen(data))


def _counter(sheet: Sheet, key: str) -> Listed:
    if listed := features.counter_of(sheet.derived, key):
        return listed
    raise Refusal("access.gone")
