"""A call from the asking to the damage."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from functools import partial
from typing import Any

from django.db.models import Max, QuerySet

from campaigns.dice import Dice
from campaigns.models import NAME_LENGTH
from campaigns.scene import Scene
from campaigns.wording import word
from rules import blows, criticals, damage, defense, dice
from rules.bestiary.model import Rider, rider_from
from rules.conditions import Condition
from rules.defense import Outcome
from rules.effects.model import Running
from rules.effects.running import imposing
from rules.effects.terms import type_label
from rules.phrases import Phrase, Refusal
from sheets.combat.encounters.calls import repeating
from sheets.combat.encounters.calls.reading import (
    cause_of,
    damage_of,
    from_the_attacker,
    open_test,
    outcome_of,
    secret_test,
    softening,
)
from sheets.combat.running.actions import put_on
from sheets.core.defending import Defense
from sheets.core.holdings import Sheet
from sheets.core.riding import Riding, riding_on, softened
from sheets.core.rolling import roll_expression, roll_mega, say_all, titled, told_of
from sheets.core.saving import save_vitals, settle_sheet
from sheets.models.encounters import Call, CallEnd, CallKind, CallState, DamageDice
from sheets.vitals.health.actions import TAKEN, wound

MOST_OPEN = 120
# Finished calls stay for a while, on the GM's list and so that their steps can be undone.
KEPT_BATCHES = 30


def ask(scene: Scene, sheets: Sequence[Sheet], fields: Mapping[str, Any]) -> None:
    ask_each(scene, [(sheet, fields) for sheet in sheets])


def ask_each(scene: Scene, wanted: Sequence[tuple[Sheet, Mapping[str, Any]]]) -> None:
    """One batch of one kind, in which a character may have to roll several times."""
    calls = Call.objects.filter(campaign=scene.campaign)
    waiting = calls.exclude(state=CallState.DONE)
    if waiting.count() + len(wanted) > MOST_OPEN:
        raise Refusal("call.too_many", most=MOST_OPEN)
    batch = (calls.aggregate(last=Max("batch"))["last"] or 0) + 1
    calls.filter(state=CallState.DONE, batch__lte=batch - KEPT_BATCHES).delete()

    rows = [
        Call(campaign=scene.campaign, holder=sheet.row, batch=batch, position=position, **fields)
        for position, (sheet, fields) in enumerate(wanted)
    ]
    first, sheets = rows[0], {sheet.id: sheet for sheet, _fields in wanted}
    names = [sheet.label for sheet in sheets.values()]
    if first.kind == CallKind.DAMAGE:
        scene.say(Phrase("call.unavoidable", names=names), *sheets)
    else:
        test = open_test(first, wanted[0][0].derived)
        scene.say(Phrase("call.asked", roll=titled(test), names=names), *sheets)
    for cause in filter(None, {row.name: cause_of(row) for row in rows}.values()):
        scene.say(Phrase("call.cause", cause=cause), *sheets)

    # One breath or one fireball is one roll of its damage, however many must save.
    dealt = [] if first.kind == CallKind.DEFENSE else _roll_damage(scene, first)
    for row in rows:
        row.dealt = dealt
        if row.kind == CallKind.DAMAGE:
            row.state = CallState.OFFERED if dealt else CallState.DONE
    Call.objects.bulk_create(rows)
    for row in (each for each in rows if each.kind == CallKind.DAMAGE):
        _bring_on(scene, row, sheets[row.holder_id])


def ask_again(scene: Scene, sheet: Sheet) -> None:
    """Calls the saves that the character may repeat as their turn ends."""
    for fields in repeating.due(scene, sheet):
        ask(scene, [sheet], fields)


def of_a_rider(rider: Rider) -> dict[str, Any]:
    """The fields of the call for its save, or for its damage where there is no save."""
    lasting = replace(rider, save="", dc=0, damage=(), half=False)
    return {
        "kind": CallKind.SAVE if rider.save else CallKind.DAMAGE,
        "test": rider.save,
        "against": rider.dc if rider.save else None,
        "half": rider.half,
        "damage": rider.damage,
        "rider": stored(lasting),
    }


def stored(rider: Rider) -> dict[str, Any]:
    return {name: value for name, value in asdict(rider).items() if value}


def matching(sheet: Sheet, kind: str, test: str = "") -> Call | None:
    """The oldest waiting call for that roll, which the sheet's own button then answers."""
    calls = Call.objects.filter(holder=sheet.row, state=CallState.ASKED, kind=kind, test=test)
    return calls.order_by("batch", "position").first()


def answers_a_call(scene: Scene, sheet: Sheet, what: str, name: str) -> bool:
    """`what` is as for `checks.named_test`."""
    kind, _dot, test = what.partition(".")
    kinds = {"save": CallKind.SAVE, "check": CallKind.CHECK, "skill": CallKind.CHECK}
    call = matching(sheet, kinds[kind], test) if kind in kinds else None
    if call:
        answer(scene, call, sheet, name)
    return call is not None


def withdraw(scene: Scene, calls: QuerySet[Call]) -> None:
    """Ends the calls that are open. Their players are told, or their history would end mid-call."""
    waiting = list(calls.exclude(state=CallState.DONE).select_related("holder"))
    if not waiting:
        return
    rows = Call.objects.filter(pk__in=[each.id for each in waiting])
    rows.update(state=CallState.DONE, ended=CallEnd.WITHDRAWN)
    told = {(each.holder, each.state == CallState.OFFERED): None for each in waiting}
    for holder, damage_due in told:
        code = "call.damage_withdrawn" if damage_due else "call.withdrawn"
        scene.say(Phrase(code, name=holder.name), holder.id, gm_only=holder.hidden)


def answer(scene: Scene, call: Call, sheet: Sheet, name: str = "call") -> None:
    """`name` is that of its dice."""
    require_state(call, CallState.ASKED)
    with riding_on(scene, sheet, from_the_attacker(call)) as riding:
        told = _roll_answer(riding, call, name)
        if call.kind == CallKind.DEFENSE and not call.made:
            told += _settle_critical(scene, call, sheet, name)
        _tell_answer(scene, call, sheet, told)
    if riding.used:
        sheet = settle_sheet(scene, sheet.id)  # A reaction may lessen the damage.

    if call.kind == CallKind.SAVE and call.made:
        evaded = call.half and call.dealt and damage.evades(sheet.derived, call.test)
        if evaded:
            scene.say(Phrase("rider.evaded", name=damage.evasion(sheet.derived)), sheet.id)
        left = call.dealt if call.half and not evaded else []
        call.dealt = blows.halved(left, blows.hurts(sheet.derived))
        repeating.shake_off(scene, call)
    if call.kind != CallKind.DEFENSE or call.made:
        _offer(scene, call, sheet)
        if call.made is False:
            _bring_on(scene, call, sheet)
    elif call.damage_dice == DamageDice.REAL and any(each.terms for each, _ in _dice_of(call)):
        call.state = CallState.HIT
        call.save()
    else:
        strike(scene, call, sheet)


def _roll_answer(riding: Riding, call: Call, name: str) -> list[Phrase]:
    build = partial(open_test, call)
    shown, dc = build(riding.derived), secret_test(call, riding.derived).dc
    if shown.auto_fail:
        call.made = False
        return [Phrase("roll.auto_fail", cause=shown.auto_fail)]
    guard = None
    if call.kind == CallKind.DEFENSE:
        guard = Defense(riding, name, build, softening=False)
    by_word = shown.dc is not None
    if by_word:
        call.made = guard.by_word() if guard else riding.by_word(name, build)
        if call.made is not None:
            return []
    rolled = guard.roll(verdict=by_word) if guard else riding.roll(name, build, verdict=by_word)
    judged = replace(rolled, test=replace(rolled.test, dc=dc))
    call.total, call.made = rolled.total, None if dc is None else judged.passed
    if guard:
        outcome = defense.defense_outcome(judged, call.crit_from)
        guard.react(rolled, outcome)
        call.made, call.critical = outcome == Outcome.AVOIDED, outcome == Outcome.CRITICAL
    return told_of(rolled)


def _settle_critical(scene: Scene, call: Call, sheet: Sheet, name: str) -> list[Phrase]:
    told: list[Phrase] = []
    helpless = defense.hits_are_critical(sheet.derived.conditions, adjacent=not call.ranged)
    if (call.critical or helpless) and (cause := defense.blunted_by(sheet.derived)):
        call.critical = False
        return [Phrase("defense.no_critical", cause=cause)]
    fixed = call.damage and not any(dice.parse(text).terms for text, _ in call.damage)
    if call.critical and not fixed:
        call.mega, told = roll_mega(scene, f"{name}.mega", call.crit_from, defending=True)
    call.critical |= helpless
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
    _bring_on(scene, call, sheet)


def _bring_on(scene: Scene, call: Call, sheet: Sheet) -> None:
    """What rides on the hit or the failed save: a further call, or its conditions."""
    rider = rider_from(call.rider)
    if rider.save or rider.damage:
        _follow_up(scene, call, sheet, rider)
        return
    source = word(cause_of(call) or "")[:NAME_LENGTH]
    for condition in rider.conditions:
        effect = imposing(Condition(condition), "", "", rider.seconds)
        put_on(scene, Running(effect, rider.seconds), [sheet], source=source)
        sheet = settle_sheet(scene, sheet.id)
    if rider.repeats:
        scene.say(Phrase("call.repeats"), sheet.id)
    if rider.escape:
        scene.say(Phrase("call.escape", dc=rider.escape), sheet.id, gm_only=not call.dc_shown)


def _follow_up(scene: Scene, call: Call, sheet: Sheet, rider: Rider) -> None:
    shared = ("campaign_id", "holder_id", "batch", "position", "name", "name_de", "dc_shown")
    further = Call(
        **{each: getattr(call, each) for each in shared},
        **of_a_rider(rider),
        damage_dice=call.damage_dice,
    )
    further.dealt = _roll_damage(scene, further, "rider")
    if rider.save:
        roll = titled(open_test(further, sheet.derived))
        scene.say(Phrase("call.follows", roll=roll), sheet.id)
        further.save()
    else:
        _offer(scene, further, sheet)
        _bring_on(scene, further, sheet)


def _dice_of(call: Call) -> list[tuple[dice.Dice, str]]:
    parts = [(dice.parse(text), kind) for text, kind in call.damage]
    if call.critical:
        return [(criticals.critical_dice(each, mega=call.mega), kind) for each, kind in parts]
    return parts


def _roll_damage(scene: Scene, call: Call, name: str = "damage") -> list[blows.Part]:
    """The monster's dice are the GM's business, whoever's tap has them rolled."""
    real = call.damage_dice == DamageDice.REAL and scene.actor.is_gm
    roller = scene if real else replace(scene, dice=Dice.of_the_app())
    dealt = []
    for index, (each, kind) in enumerate(_dice_of(call)):
        if call.damage_dice == DamageDice.AVERAGE:
            dealt.append((blows.average(each), kind))
            continue
        label = type_label(kind)
        total, told = roll_expression(roller, f"{name}.{index}", label, each)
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
