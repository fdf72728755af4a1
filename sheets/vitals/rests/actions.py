from collections.abc import Sequence

from campaigns.models import new_id
from campaigns.scene import Scene
from rules import rests, vitals
from rules.character import Ability, RestKind
from rules.concentration import REST_SECONDS
from rules.dice import as_amount
from rules.effects.model import End
from rules.phrases import Phrase, Refusal
from rules.rests import RESTS, Rest, RestStep
from sheets.core import hooks
from sheets.core.holdings import Sheet
from sheets.core.loader import open_sheet
from sheets.core.riding import after_using, riding_on
from sheets.core.rolling import owed_death_saves, roll_die, roll_expression, say_all, say_verdict
from sheets.core.saving import save_character
from sheets.vitals.health.actions import heal


def rest_of(sheet: Sheet) -> Rest | None:
    record = sheet.record
    if not record.rest_kind or sheet.is_dead:
        return None
    return Rest(RestKind(record.rest_kind), record.rest_levels_removed)


def start(scene: Scene, sheet: Sheet, kind: RestKind, *, called: bool = False) -> None:
    """A rest that spends no hit dice is over at once. A call has said that it begins."""
    vitals.require_alive(sheet.derived)
    if (current := rest_of(sheet)) and RESTS[kind].recovery_dc is not None:
        raise Refusal("rest.under_way", name=sheet.label, rest=RESTS[current.kind].label)
    step = rests.start(sheet.derived, kind, owed_death_saves(scene, sheet))
    scene.group = scene.group or new_id()
    if not step.rest:
        scene.say(Phrase("rest.tries", name=sheet.label), sheet.id)
    elif not called or step.told[:-1]:
        scene.say(Phrase("rest.starts", name=sheet.label, rest=RESTS[kind].label), sheet.id)
    # The headline has said that it began.
    _save(scene, sheet, step, step.told[:-1] if step.rest else step.told)
    if step.rest:
        hooks.after_rest_begins(scene, sheet, kind)
    if step.rest and RESTS[kind].recovery_dc is None:
        _finish(scene, open_sheet(scene, sheet.id), step.rest, ())


def spend_to_heal(scene: Scene, sheet: Sheet, sides: int) -> None:
    rest = _under_way(scene, sheet)
    rests.check_healing(sheet.derived, rest, sides)
    con = sheet.derived.modifiers[Ability.CON]
    face = roll_die(scene, "hit-die", Phrase("rest.roll_hit_die"), sides, plus=con)
    step = rests.spend_to_heal(sheet.derived, rest, sides, face)
    scene.say(Phrase("rest.spends", name=sheet.label), sheet.id)
    _save(scene, sheet, step, step.told)
    if rests.besides_a_hit_die(sheet.derived):
        _heal_besides(scene, open_sheet(scene, sheet.id))


def _heal_besides(scene: Scene, sheet: Sheet) -> None:
    for number, step in enumerate(rests.besides_a_hit_die(sheet.derived), 1):
        amount, told = roll_expression(scene, f"besides.{number}", step.why, step.dice())
        heal(scene, open_sheet(scene, sheet.id), as_amount(amount), told)
        if step.held.running and End.USE in step.held.effect.ends:
            after_using(scene, step.held.origin_id)


def spend_to_recover(scene: Scene, sheet: Sheet, sides: int) -> None:
    rest = _under_way(scene, sheet)
    with riding_on(scene, sheet) as riding:
        made, told = riding.save("recovery", lambda now: rests.recovery_test(now, rest, sides))
        step = rests.spend_to_recover(sheet.derived, rest, sides, made=made)
        say_verdict(scene, sheet, Phrase("health.recovery_save"), made=made)
        _save(scene, sheet, step, [*told, *step.told])


def finish(scene: Scene, sheet: Sheet, picked: Sequence[int] = ()) -> None:
    rest = _under_way(scene, sheet)
    scene.say(Phrase("rest.finishes", name=sheet.label, rest=RESTS[rest.kind].label), sheet.id)
    _finish(scene, sheet, rest, picked)


def break_off(scene: Scene, sheet: Sheet) -> None:
    rest = _under_way(scene, sheet)
    scene.say(Phrase("rest.breaks_off", name=sheet.label, rest=RESTS[rest.kind].label), sheet.id)
    _save(scene, sheet, RestStep(sheet.character, None, ()), ())


def _finish(scene: Scene, sheet: Sheet, rest: Rest, picked: Sequence[int]) -> None:
    step = rests.finish(sheet.derived, rest, picked)
    alone = not sheet.record.rest_on_clock
    _save(scene, sheet, step, step.told[1:])
    hooks.after_rest(scene, sheet, rest.kind)
    if alone:
        hooks.time_passes_for(scene, sheet, REST_SECONDS[rest.kind])


def _under_way(scene: Scene, sheet: Sheet) -> Rest:
    rest = rest_of(sheet)
    if rest is None:
        raise Refusal("rest.none", name=sheet.label)
    scene.group = sheet.record.rest_group
    return rest


def _save(scene: Scene, sheet: Sheet, step: RestStep, told: Sequence[Phrase]) -> None:
    say_all(scene, sheet, told)
    save_character(scene, sheet, step.character)
    sheet.record.store(
        {
            "rest_kind": step.rest.kind if step.rest else "",
            "rest_levels_removed": step.rest.levels_removed if step.rest else 0,
            "rest_group": scene.group if step.rest else "",
            "rest_on_clock": sheet.record.rest_on_clock and bool(step.rest),
        }
    )
