from typing import Any

from django.http import HttpResponse

from campaigns.access import Right
from campaigns.web.pages import Visit, page
from campaigns.web.taps import Tap, action
from campaigns.wording import word
from rules import monsters
from rules.bestiary import describing, using
from rules.monsters import Strike
from rules.phrases import Phrase, Refusal
from rules.rolls import Edge
from rules.skills import Skill
from sheets.combat.encounters import fights
from sheets.combat.encounters.calls import actions, forms
from sheets.combat.encounters.calls.asking import caused_by, chosen_sheets, pay_for, usual_choices
from sheets.combat.encounters.forms import damage_parts, strike_values
from sheets.core.holdings import Sheet
from sheets.core.loader import load_party, open_sheet
from sheets.core.monster_names import monster_label
from sheets.core.reach import taking_part
from sheets.models.encounters import Call, CallEnd, CallKind, CallState, Combatant, DamageDice


@page(Right.RUN)
def new_call(visit: Visit) -> HttpResponse:
    """For a `kind` of roll, or a `monster`'s `attack` or its poison. Choices carry over."""
    kind = visit.query.get("kind", "")
    kind = kind if kind in forms.FORMS else CallKind.DEFENSE
    values = strike_values(None) | {"half": True, "crit_from": 20}
    if kind == CallKind.SAVE:
        values["type"] = ""
    values["test"] = Skill.PERCEPTION if kind == CallKind.CHECK else "dex"
    values |= usual_choices(visit, kind)
    title, about, line, minions = None, [], None, 0
    monster_id = visit.query.get("monster")
    if monster_id and kind == CallKind.SAVE:
        strike = _strike(fights.open_monster(visit, monster_id), visit.query.get("attack", ""))
        values |= {"test": "con", "dc": strike.poison_dc, "half": strike.poison_half}
        values |= {"damage": strike.poison, "type": "poison"}
    elif monster_id:
        row = fights.open_monster(visit, monster_id)
        strike = _strike(row, visit.query.get("attack", ""))
        edge = monsters.attacking_edge(fights.conditions_on(row))
        values |= strike_values(strike) | {"monster": row.id, "edge": edge}
        use, minions = using.on_a_hit(fights.monster_from(row), strike), row.minions
        about, line = describing.of_move(use, row.spent), use.move.line
        title = f"{word(monster_label(row))}: {word(strike.label)}"
    sheets = taking_part(visit, load_party(visit.campaign))
    context = {
        "kind": kind,
        "kinds": list(forms.FORMS),
        "about": about,
        "line": line,
        "minions": minions,
        "title": title,
        "attack": visit.query.get("attack", ""),
        "form": forms.FORMS[kind](initial=values),
        "route": f"call-{kind}",
        "sheets": sheets,
    }
    return visit.render("combat/encounters/calls/_new.html", context)


def _strike(row: Combatant, index: object) -> Strike:
    for place, strike in enumerate(fights.monster_from(row).attacks):
        if str(place) == str(index):
            return strike
    raise Refusal("access.gone")


@action(Right.RUN, "calls.call_defense")
def call_defense(tap: Tap) -> None:
    data = tap.read(forms.DefenseForm)
    fields = {name: data[name] for name in ("crit_from", "ranged", "magical")}
    if data["monster"]:
        # Not `open_monster`: the call of a hidden attacker is public, only nameless.
        row = tap.find(Combatant, data["monster"])
        strike = _strike(row, data["attack"])
        use = using.on_a_hit(fights.monster_from(row), strike)
        pay_for(tap, row, use)
        fields |= {"attacker": row, "rider": actions.stored(use.move.rider)}
        fields |= caused_by(row, strike.name, strike.name_de)
    _ask(tap, CallKind.DEFENSE, data, against=data["bonus"], **_damage(data), **fields)


@action(Right.RUN, "calls.call_save")
def call_save(tap: Tap) -> None:
    data = tap.read(forms.SaveForm)
    fields = {"test": data["test"], "against": data["dc"], "half": data["half"]}
    _ask(tap, CallKind.SAVE, data, **fields, **_damage(data))


@action(Right.RUN, "calls.call_check")
def call_check(tap: Tap) -> None:
    data = tap.read(forms.CheckForm)
    _ask(tap, CallKind.CHECK, data, test=data["test"], against=data["dc"])


def _damage(data: dict[str, Any]) -> dict[str, Any]:
    return {"damage": damage_parts(data), "damage_dice": data["damage_dice"] or DamageDice.APP}


def _ask(tap: Tap, kind: CallKind, data: dict[str, Any], **fields: Any) -> None:
    sheets = chosen_sheets(tap, load_party(tap.campaign), data) * data.get("times", 1)
    if not sheets:
        raise Refusal("call.no_target")
    common = {
        "name": data["name"],
        "dc_shown": data["dc_shown"],
        "edge": data["edge"] or Edge.NORMAL,
    }
    actions.ask(tap, sheets, {"kind": kind, **common, **fields})


def _open(tap: Tap, call_id: str) -> tuple[Call, Sheet]:
    call = tap.find(Call, call_id)
    return call, open_sheet(tap, call.holder_id)


@action(Right.PLAY, "calls.answer_call")
def answer_call(tap: Tap, call_id: str) -> None:
    actions.answer(tap, *_open(tap, call_id))


@action(Right.RUN, "calls.roll_call_damage")
def roll_call_damage(tap: Tap, call_id: str) -> None:
    call, sheet = _open(tap, call_id)
    actions.require_state(call, CallState.HIT)
    tap.say(Phrase("call.struck", name=sheet.label), sheet.id)
    actions.strike(tap, call, sheet)


@action(Right.PLAY, "calls.accept_call")
def accept_call(tap: Tap, call_id: str) -> None:
    actions.accept(tap, *_open(tap, call_id))


@action(Right.PLAY, "calls.dismiss_call")
def dismiss_call(tap: Tap, call_id: str) -> None:
    call, sheet = _open(tap, call_id)
    actions.require_state(call, CallState.ASKED, CallState.HIT, CallState.OFFERED)
    code = "call.damage_dismissed" if call.state == CallState.OFFERED else "call.dismissed"
    call.store({"state": CallState.DONE.value, "ended": CallEnd.ASIDE.value})
    tap.say(Phrase(code, name=sheet.label), sheet.id)


@action(Right.RUN, "calls.clear_call")
def clear_call(tap: Tap, call_id: str) -> None:
    """Takes its whole batch off the GM's list, and withdraws what is unanswered."""
    batch = Call.objects.filter(campaign=tap.campaign, batch=tap.find(Call, call_id).batch)
    actions.withdraw(tap, batch)
    if not tap.lines:
        fights.behind_the_screen(tap)
    batch.update(cleared=True)
    tap.say(Phrase("call.cleared"))


@action(Right.RUN, "calls.clear_finished")
def clear_finished(tap: Tap) -> None:
    calls = Call.objects.filter(campaign=tap.campaign)
    waiting = list(calls.exclude(state=CallState.DONE).values_list("batch", flat=True))
    fights.behind_the_screen(tap)
    if calls.filter(cleared=False).exclude(batch__in=waiting).update(cleared=True):
        tap.say(Phrase("call.all_cleared"))
