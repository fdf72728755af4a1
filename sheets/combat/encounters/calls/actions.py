"""A call from the asking to the damage."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from django.db.models import Max

from campaigns.dice import Dice
from campaigns.scene import Scene
from rules import blows, criticals, damage, defense, dice
from rules.defense import Outcome
from rules.phrases import Phrase, Refusal
from sheets.combat.encounters.calls.reading import (
    cause_of,
    damage_of,
    from_the_attacker,
    open_test,
    outcome_of,
    secret_test,
    softening,
)
from sheets.core.defending import Defense
from sheets.core.holdings import Sheet
from sheets.core.riding import Riding, riding_on, softened
from sheets.core.rolling import roll_expression, roll_mega, say_all, titled, told_of
from sheets.core.saving import save_vitals, settle_sheet
from sheets.models.encounters import Call, CallKind, CallState, DamageDice
from sheets.vitals.health.actions import TAKEN, wound

MOST_OPEN = 120
# Finished calls stay for a while, so that their steps can be undone.
KEPT_BATCHES = 30


def ask(scene: Scene, sheets: Sequence[Sheet], fields: Mapping[str, Any]) -> None:
    calls = Call.objects.filter(campaign=scene.campaign)
    waiting = calls.exclude(state=CallState.DONE)
    if waiting.count() + len(sheets) > MOST_OPEN:
        raise Refusal("call.too_many", most=MOST_OPEN)
    batch = (calls.aggregate(last=Max("batch"))["last"] or 0) + 1
    calls.filter(state=CallState.DONE, batch__lte=batch - KEPT_BATCHES).delete()
    first = Call(**fields)
    test = open_test(first, sheets[0].derived)
    asked = Phrase("call.asked", roll=titled(test), names=[sheet.label for sheet in sheets])
    scene.say(asked, *(sheet.id for sheet in sheets))
    if cause := cause_of(first):
        scene.say(Phrase("call.cause", cause=cause), *(sheet.id for sheet in sheets))
    # One breath or one fireball is one roll of its damage, however many must save.
    dealt = _roll_damage(scene, first) if first.kind == CallKind.SAVE else []
    Call.objects.bulk_create(
        Call(campaign=scene.campaign, holder=sheet.row, batch=batch, dealt=dealt, **fields)
        for sheet in sheets
    )


def answer(scene: Scene, call: Call, sheet: Sheet) -> None:
    require_state(call, CallState.ASKED)
    with riding_on(scene, sheet, from_the_attacker(call)) as riding:
        told = _roll_answer(riding, call)
        if call.kind == CallKind.DEFENSE and not call.made:
            told += _settle_critical(scene, call, sheet)
        _tell_answer(scene, call, sheet, told)
    if riding.used:
        sheet = settle_sheet(scene, sheet.id)  # A reaction may lessen the damage.

    if call.kind == CallKind.SAVE and call.made:
        evaded = call.half and call.dealt and damage.evades(sheet.derived, call.test)
        if evaded:
            scene.say(Phrase("rider.evaded", name=damage.evasion(sheet.derived)), sheet.id)
        call.dealt = blows.halved(call.dealt) if call.half and not evaded else []
    if call.kind != CallKind.DEFENSE or call.made:
        _offer(scene, call, sheet)
    elif call.damage_dice == DamageDice.REAL and any(each.terms for each, _ in _dice_of(call)):
        call.state = CallState.HIT
        call.save()
    else:
        strike(scene, call, sheet)


def _roll_answer(riding: Riding, call: Call) -> list[Phrase]:
    build = partial(open_test, call)
    shown, dc = build(riding.derived), secret_test(call, riding.derived).dc
    if shown.auto_fail:
        call.made = False
        return [Phrase("roll.auto_fail", cause=shown.auto_fail)]
    guard = None
    if call.kind == CallKind.DEFENSE:
        guard = Defense(riding, "call", build, softening=False)
    by_word = shown.dc is not None
    if by_word:
        call.made = guard.by_word() if guard else riding.by_word("call", build)
        if call.made is not None:
            return []
    rolled = guard.roll(verdict=by_word) if guard else riding.roll("call", build, verdict=by_word)
    judged = replace(rolled, test=replace(rolled.test, dc=dc))
    call.total, call.made = rolled.total, None if dc is None else judged.passed
    if guard:
        outcome = defense.defense_outcome(judged, call.crit_from)
        guard.react(rolled, outcome)
        call.made, call.critical = outcome == Outcome.AVOIDED, outcome == Outcome.CRITICAL
    return told_of(rolled)


def _settle_critical(scene: Scene, call: Call, sheet: Sheet) -> list[Phrase]:
    told: list[Phrase] = []
    fixed = call.damage and not any(dice.parse(text).terms for text, _ in call.damage)
    if call.critical and not fixed:
        call.mega, told = roll_mega(scene, "call.mega", call.crit_from, defending=True)
    call.critical |= defense.hits_are_critical(sheet.derived.conditions, adjacent=not call.ranged)
    return told


def _tell_answer(scene: Scene, call: Call, sheet: Sheet, told: Sequence[Phrase]) -> None:
    outcome, roll = outcome_of(call), open_test(call, sheet.derived).label
    # Whoever searches a room does not learn that they have failed.
    secret = call.kind == CallKind.CHECK and not call.dc_shown
    result = (call.total or 0) if secret or outcome is None else outcome
    answered = Phrase("call.answered", name=sheet.label, roll=roll, result=result)
    say_all(scene, sheet, [answered, *told])
    if secret and outcome:
        scene.say(Phrase("call.cause", cause=outcome), gm_only=True)


def strike(scene: Scene, call: Call, sheet: Sheet) -> None:
    call.dealt = _roll_damage(scene, call)
    _offer(scene, call, sheet)


def _dice_of(call: Call) -> list[tuple[dice.Dice, str]]:
    parts = [(dice.parse(text), kind) for text, kind in call.damage]
    if call.critical:
        return [(criticals.critical_dice(each, mega=call.mega), kind) for each, kind in parts]
    return parts


def _roll_damage(scene: Scene, call: Call) -> list[blows.Part]:
    """The monster's dice are the GM's business, whoever's tap has them rolled."""
    real = call.damage_dice == DamageDice.REAL and scene.actor.is_gm
    roller = scene if real else replace(scene, dice=Dice.of_the_app())
    dealt = []
    for index, (each, kind) in enumerate(_dice_of(call)):
        if call.damage_dice == DamageDice.AVERAGE:
            dealt.append((blows.average(each), kind))
            continue
        label = Phrase(f"damage_type.{kind}") if kind else Phrase("call.damage")
        total, told = roll_expression(roller, f"damage.{index}", label, each)
        dealt.append((max(0, total), kind))
        for phrase in told:
            scene.say(phrase, gm_only=True)
    return dealt


def _offer(scene: Scene, call: Call, sheet: Sheet) -> None:
    call.state = CallState.OFFERED if call.dealt else CallState.DONE
    call.save()
    if call.dealt:
        amount, parts = damage_of(call, sheet.derived)
        scene.say(Phrase("call.offered", amount=amount, parts=parts), sheet.id)


def accept(scene: Scene, call: Call, sheet: Sheet) -> None:
    require_state(call, CallState.OFFERED)
    with softened(scene, sheet) as riding:
        riding.use(riding.take_up(TAKEN, partial(softening, call)))
        amount, parts = damage_of(call, riding.derived)
        scene.say(Phrase("health.hurt", name=sheet.label, amount=amount), sheet.id)
        scene.say(Phrase("call.cause", cause=parts), sheet.id)
        change = wound(scene, sheet, amount, critical=call.critical)
        call.store({"state": CallState.DONE.value})
        save_vitals(scene, sheet, change, damage=amount)


def require_state(call: Call, *states: CallState) -> None:
    if call.state not in states:
        raise Refusal("call.moved_on")
