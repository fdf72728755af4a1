from django.http import HttpResponse

from campaigns import access
from campaigns.access import Need, Right
from campaigns.dice import Ask, Dice
from campaigns.web.pages import Visit, page
from campaigns.web.taps import Tap, action
from rules import damage, defense, dice, free_rolls, opponents, vitals
from rules.phrases import Phrase, Value
from rules.riders import Ride
from sheets.combat.encounters.calls import actions as calls
from sheets.combat.encounters.calls.reading import cause_of, from_the_attacker, open_test
from sheets.combat.encounters.fights import health_of, open_monster, place_of
from sheets.combat.rolls import actions
from sheets.combat.rolls.forms import (
    MEGA,
    QUICK_DICE,
    CriticalForm,
    DefenseForm,
    ExpressionForm,
    FreeRollForm,
    SavingAttackForm,
)
from sheets.combat.running.monsters import effects_on, on_monsters
from sheets.core.loader import open_sheet
from sheets.core.monster_names import monster_label
from sheets.core.rolling import roll_damage
from sheets.models.encounters import CallKind, Combatant
from sheets.vitals.health.actions import hurt, softening
from sheets.vitals.health.forms import blow_of


@page(Right.PLAY)
def defense_form(visit: Visit, holder_id: str) -> HttpResponse:
    sheet = open_sheet(visit, holder_id)
    if call := calls.matching(sheet, CallKind.DEFENSE):
        test = open_test(call, Ride(sheet.derived, tuple(from_the_attacker(call))).derived)
        called = {"id": sheet.id, "test": test, "cause": cause_of(call)}
        return visit.render("combat/rolls/_called.html", called)
    test = defense.defense_roll(sheet.derived)
    context = {
        "id": sheet.id,
        "test": test,
        "range_matters": test != defense.defense_roll(sheet.derived, adjacent=False),
        "attackers": _affected_attackers(visit),
    }
    return visit.render("combat/rolls/_defense.html", context)


def _affected_attackers(visit: Visit) -> list[tuple[str, Phrase, list[Value]]]:
    """The monsters in sight whose attacks an effect changes, each with those effects."""
    fighting = Combatant.objects.filter(campaign=visit.campaign, encounter__running=True)
    rows = fighting.filter(holder=None, unseen=False).order_by("position")
    running = on_monsters(rows)
    found = (
        (row, opponents.attacking(effects_on(row, running[row.id]), conditions=True))
        for row in rows
        if not health_of(row).defeated
    )
    return [
        (row.id, monster_label(row), [h.label.values["name"] for h in held])
        for row, held in found
        if held
    ]


@action(Right.PLAY, "rolls.defend", preview=True)
def defend(tap: Tap, holder_id: str) -> None:
    sheet = open_sheet(tap, holder_id)
    data = tap.read(DefenseForm)
    if call := calls.matching(sheet, CallKind.DEFENSE):
        calls.answer(tap, call, sheet, "defense")
        return
    monster = open_monster(tap, data["monster"], Need.HELP) if data["monster"] else None
    actions.defend(
        tap,
        sheet,
        data["bonus"],
        data["edge"],
        data["crit_from"],
        adjacent=not data["distant"],
        monster=monster,
    )


@page(Right.PLAY)
def saving_attack_form(visit: Visit, holder_id: str) -> HttpResponse:
    sheet = open_sheet(visit, holder_id)
    caster = actions.caster_of(sheet, visit.query.get("caster", ""))
    test = defense.saving_attack(sheet.derived, caster.dc)
    context = {"id": sheet.id, "test": test, "caster": caster.source.id}
    context["in_a_fight"] = place_of(visit.campaign.id, sheet.id) is not None
    return visit.render("combat/rolls/_saving_attack.html", context)


@action(Right.PLAY, "rolls.saving_attack", preview=True)
def saving_attack(tap: Tap, holder_id: str) -> None:
    sheet = open_sheet(tap, holder_id)
    data = tap.read(SavingAttackForm)
    caster = actions.caster_of(sheet, data["caster"])
    actions.saving_attack(tap, sheet, caster, data["bonus"], data["edge"])


@page(Right.PLAY)
def critical_form(visit: Visit, holder_id: str) -> HttpResponse:
    sheet = open_sheet(visit, holder_id)
    types = damage.types_that_matter(sheet.derived)
    chips, mega = softening(sheet.derived), visit.query.get("mega", "")
    context = {"id": sheet.id, "types": types, "chips": chips, "mega": mega}
    return visit.render("combat/rolls/_critical.html", context)


@action(Right.PLAY, "rolls.take_critical", preview=True)
def take_critical(tap: Tap, holder_id: str) -> None:
    sheet = open_sheet(tap, holder_id)
    data = tap.read(CriticalForm)
    vitals.require_alive(sheet.derived)
    total, told = roll_damage(
        tap,
        "damage",
        Phrase("defense.damage"),
        data["damage"],
        critical=True,
        crit_from=data["crit_from"],
        defending=True,
        mega=MEGA.get(data["mega"]),
    )
    hurt(tap, sheet, total, critical=True, rolled=told, **blow_of(data))


@page(Right.PLAY)
def dice_box(visit: Visit) -> HttpResponse:
    context: dict[str, object] = {"is_gm": visit.has(Right.RUN), "quick_dice": QUICK_DICE}
    if holder_id := visit.request.GET.get("holder"):
        context["id"] = open_sheet(visit, holder_id).id
    return visit.render("combat/rolls/_box_dialog.html", context)


@action(Right.PLAY, "rolls.free_roll")
def free_roll(tap: Tap) -> None:
    data = tap.read(FreeRollForm)
    sheet = open_sheet(tap, data["holder"]) if data["holder"] else None
    if data["secret"]:
        tap.demand(Right.RUN)
        tap.audience = access.GM_ID
    if data["quick"]:
        tap.dice = Dice.of_the_app()
    roll, edge = dice.parse(data["quick"] or tap.read(ExpressionForm)["roll"]), data["edge"]
    ask = Ask("free", Phrase("free_roll.label"), free_rolls.sides_to_roll(roll, edge), str(roll))
    total, arithmetic = free_rolls.result(roll, edge, tap.dice.faces(ask))
    name = sheet.label if sheet else tap.actor.name or Phrase("role.gm")
    about = [sheet.id] if sheet else []
    tap.say(Phrase("free_roll.rolled", name=name, dice=str(roll), total=total), *about)
    if len(ask.sides) > 1 or roll.modifier:
        tap.say(arithmetic, *about)
    if data["secret"]:
        tap.say(Phrase("free_roll.secret"), *about)
