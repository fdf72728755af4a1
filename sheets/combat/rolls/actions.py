"""The rolls that players make in place of their opponents."""

from collections.abc import Iterator
from contextlib import contextmanager

from campaigns.dice import DiceNeeded
from campaigns.scene import Scene
from rules import defense, opponents, vitals
from rules.defense import Outcome
from rules.derive import Caster, Derived
from rules.effects.applying import Effects
from rules.phrases import Phrase, Refusal, Value
from rules.rolls import D20Test, Edge, Rolled
from sheets.combat.running.monsters import effects_on
from sheets.core.defending import Defense
from sheets.core.holdings import Sheet
from sheets.core.riding import riding_on
from sheets.core.rolling import roll_mega, say_all, told_of
from sheets.models.encounters import Combatant


def defend(
    scene: Scene,
    sheet: Sheet,
    bonus: int | None = None,
    attacker: Edge = Edge.NORMAL,
    crit_from: int = 20,
    *,
    adjacent: bool = True,
    monster: Combatant | None = None,
) -> None:
    vitals.require_alive(sheet.derived)
    on_it = effects_on(monster) if monster else Effects()
    lent = opponents.attacking(on_it, ranged=not adjacent, conditions=True)

    def build(derived: Derived) -> D20Test:
        return defense.defense_roll(derived, bonus, attacker, adjacent=adjacent)

    def hints(test: D20Test) -> list[Phrase]:
        return _hints(test, defense.face_to_defend(test, crit_from))

    with riding_on(scene, sheet, lent) as riding:
        roll = Defense(riding, "defense", build, softening=True)
        with _previewed(scene):
            rolled = roll.roll(hints=hints)
        outcome = defense.defense_outcome(rolled, crit_from)
        roll.react(rolled, outcome)
        _tell_defense(scene, sheet, rolled, outcome, crit_from, adjacent=adjacent)


def _tell_defense(
    scene: Scene,
    sheet: Sheet,
    rolled: Rolled,
    outcome: Outcome | None,
    crit_from: int,
    *,
    adjacent: bool,
) -> None:
    derived, told = sheet.derived, told_of(rolled)
    helpless = defense.hits_are_critical(derived.conditions, adjacent=adjacent)
    who: dict[str, Value] = {"name": sheet.label, "total": rolled.total}
    is_critical = outcome == Outcome.CRITICAL or (helpless and outcome != Outcome.AVOIDED)
    if is_critical and (cause := defense.blunted_by(derived)):
        said = Phrase("defense.blunted", **who) if outcome else Phrase("defense.total", **who)
        told.append(Phrase("defense.no_critical", cause=cause))
        helpless = False
    elif outcome == Outcome.CRITICAL:
        mega, second = roll_mega(scene, "mega", crit_from, defending=True)
        said = Phrase("defense.mega", **who) if mega else Phrase("defense.critical", **who)
        told += second
    elif outcome == Outcome.AVOIDED:
        said = Phrase("defense.avoided", **who)
    elif outcome == Outcome.HIT:
        said = Phrase("defense.critical", **who) if helpless else Phrase("defense.hit", **who)
    else:
        said = Phrase("defense.total", **who)
    if helpless and outcome in (Outcome.HIT, None):
        told.append(Phrase("defense.helpless"))
    say_all(scene, sheet, [said, *told])


def caster_of(sheet: Sheet, class_id: str = "") -> Caster:
    for caster in sheet.derived.casters:
        if class_id in ("", caster.source.id):
            return caster
    raise Refusal("saving_attack.no_dc", name=sheet.label)


def saving_attack(
    scene: Scene, sheet: Sheet, caster: Caster, bonus: int | None, target: Edge
) -> None:
    vitals.require_alive(sheet.derived)

    def build(derived: Derived) -> D20Test:
        return defense.saving_attack(derived, caster.dc, bonus, target)

    with riding_on(scene, sheet) as riding:
        with _previewed(scene):
            rolled = riding.roll(
                "saving-attack", build, hints=lambda test: _hints(test, defense.face_needed(test))
            )
        who: dict[str, Value] = {"name": sheet.label, "total": rolled.total}
        if bonus is None:
            said = Phrase("saving_attack.total", **who)
        elif rolled.passed:
            said = Phrase("saving_attack.lands", **who)
        else:
            said = Phrase("saving_attack.fails", **who)
        say_all(scene, sheet, [said, *told_of(rolled)])


@contextmanager
def _previewed(scene: Scene) -> Iterator[None]:
    try:
        yield
    except DiceNeeded as needed:
        # Nothing is saved without the dice, but a preview shows what has been said by now.
        for phrase in needed.ask.notes:
            scene.say(phrase)
        raise


def _hints(test: D20Test, needed: int | None) -> list[Phrase]:
    if needed is not None and test.bonuses:
        return [Phrase("rider.need_total", dc=test.dc or 0)]
    return [] if needed is None else [_need(test, needed)]


def _need(test: D20Test, face: int) -> Phrase:
    if face > max(test.dice):
        return Phrase("opposed.hopeless")
    if test.penalty_die:
        return Phrase(
            "opposed.need_and_penalty", face=face, sides=test.penalty_die, dc=test.dc or 0
        )
    return Phrase("opposed.need", face=face)
