from django.http import HttpResponse

from campaigns.access import Need, Right
from campaigns.web.pages import Visit, page
from campaigns.web.taps import Tap, action
from rules import checks
from rules.abilities import ability_label
from rules.character import Ability, Training
from rules.phrases import Phrase
from rules.vitals import require_alive
from sheets.character.abilities.forms import (
    ProficienciesForm,
    RollForm,
    SkillsForm,
    SwitchForm,
    proficiencies_of,
    skills_in_order,
    skills_of,
)
from sheets.character.abilities.panels import check_of, save_of, skill_of
from sheets.character.characters.actions import tell_changes
from sheets.combat.encounters.actions import awaiting_initiative, roll_initiative
from sheets.combat.encounters.calls.actions import answers_a_call
from sheets.core.editing import read_edits
from sheets.core.loader import load_party, open_sheet
from sheets.core.riding import auras_for_saves, riding_on
from sheets.core.rolling import say_all


@page(Right.ENTER)
def show_checks(visit: Visit, holder_id: str) -> HttpResponse:
    party = load_party(visit.campaign)
    sheet = party.sheet(visit, holder_id, Need.READ)
    derived, can_roll = sheet.derived, visit.may(Need.EDIT, sheet.row) and not sheet.is_dead
    context = {
        "id": sheet.id,
        "can_roll": can_roll,
        "auras": auras_for_saves(party, sheet) if can_roll else (),
        "saves": [(save_of(derived, each), ability_label(each)) for each in Ability],
        "checks": [(check_of(derived, each), ability_label(each)) for each in Ability],
        "skills": [skill_of(derived, each) for each in skills_in_order()],
        "penalty_die": derived.exhaustion.penalty_die,
    }
    return visit.render("character/abilities/_checks.html", context)


@action(Right.PLAY, "abilities.roll")
def roll(tap: Tap, holder_id: str) -> None:
    sheet = open_sheet(tap, holder_id)
    require_alive(sheet.derived)
    what = tap.read(RollForm)["what"]
    if what == "initiative" and (place := awaiting_initiative(tap, sheet)):
        roll_initiative(tap, sheet, place, "test")
        return
    test = checks.named_test(sheet.derived, what)
    if answers_a_call(tap, sheet, what, "test"):
        return
    if test.auto_fail:
        failed = Phrase("check.failed", name=sheet.label, roll=test.label, cause=test.auto_fail)
        tap.say(failed, sheet.id)
        return
    with riding_on(tap, sheet) as riding:
        rolled = riding.roll("test", lambda now: checks.named_test(now, what))
        said = Phrase("check.rolled", name=sheet.label, roll=test.label, sum=rolled.arithmetic)
        say_all(tap, sheet, (said, *rolled.test.notes))


@action(Right.PLAY, "abilities.inspire")
def inspire(tap: Tap, holder_id: str) -> None:
    sheet = open_sheet(tap, holder_id)
    on = tap.read(SwitchForm)["on"]
    if on != sheet.record.inspiration:
        tap.say(Phrase("check.inspired" if on else "check.uninspired", name=sheet.label), sheet.id)
        sheet.record.store({"inspiration": on})


@page(Right.PLAY)
def skills_form(visit: Visit, holder_id: str) -> HttpResponse:
    form = SkillsForm(initial=skills_of(open_sheet(visit, holder_id)))
    return visit.render("character/abilities/_skills_form.html", {"id": holder_id, "form": form})


@action(Right.PLAY, "abilities.edit_skills")
def edit_skills(tap: Tap, holder_id: str) -> None:
    sheet = open_sheet(tap, holder_id)
    edits = read_edits(tap, SkillsForm, skills_of(sheet), sheet.label, sheet.id)
    skills = {**sheet.record.skills, **{str(skill): level for skill, level in edits.items()}}
    sheet.record.store({"skills": {k: v for k, v in skills.items() if v != Training.NONE}})


@page(Right.PLAY)
def proficiencies_form(visit: Visit, holder_id: str) -> HttpResponse:
    form = ProficienciesForm(initial=proficiencies_of(open_sheet(visit, holder_id)))
    return visit.render(
        "character/abilities/_proficiencies_form.html", {"id": holder_id, "form": form}
    )


@action(Right.PLAY, "abilities.edit_proficiencies")
def edit_proficiencies(tap: Tap, holder_id: str) -> None:
    sheet = open_sheet(tap, holder_id)
    edits = read_edits(tap, ProficienciesForm, proficiencies_of(sheet), sheet.label, sheet.id)
    if "unarmored_ability" in edits:
        edits["unarmored_ability"] = edits["unarmored_ability"] or ""
    sheet.record.store({k: sorted(set(v)) if isinstance(v, list) else v for k, v in edits.items()})
    tell_changes(tap, sheet)
