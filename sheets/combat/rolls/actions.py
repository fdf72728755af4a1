"""The rolls that players make in place of their opponents."""

from campaigns.dice import DiceNeeded
from campaigns.scene import Scene
from rules import defense, vitals
from rules.defense import Outcome
from rules.derive import Caster
from rules.phrases import Phrase, Refusal, Value
from rules.rolls import D20Test, Edge, Rolled
from sheets.core.holdings import Sheet
from sheets.core.rolling import roll_mega, roll_test, say_all, told_of


def defend(
    scene: Scene,
    sheet: Sheet,
    bonus: int | None = None,
    attacker: Edge = Edge.NORMAL,
    crit_from: int = 20,
    *,
    adjacent: bool = True,
) -> None:
    derived = sheet.derived
    vitals.require_alive(derived)
    test = defense.defense_roll(derived, bonus, attacker, adjacent=adjacent)
    rolled = _roll(scene, "defense", test, defense.face_to_defend(test, crit_from))
    outcome, told = defense.defense_outcome(rolled, crit_from), told_of(rolled)
    helpless = defense.hits_are_critical(derived.conditions, adjacent=adjacent)
    who: dict[str, Value] = {"name": sheet.label, "total": rolled.total}
    if outcome == Outcome.CRITICAL:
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
    test = defense.saving_attack(sheet.derived, caster.dc, bonus, target)
    rolled = _roll(scene, "saving-attack", test, defense.face_needed(test))
    who: dict[str, Value] = {"name": sheet.label, "total": rolled.total}
    if bonus is None:
        said = Phrase("saving_attack.total", **who)
    elif rolled.passed:
        said = Phrase("saving_attack.lands", **who)
    else:
        said = Phrase("saving_attack.fails", **who)
    say_all(scene, sheet, [said, *told_of(rolled)])


def _roll(scene: Scene, name: str, test: D20Test, needed: int | None) -> Rolled:
    hints = [] if needed is None else [_need(test, needed)]
    try:
        return roll_test(scene, name, test, hints=hints)
    except DiceNeeded:
        # Nothing is saved without the dice, but a preview shows what has been said by now.
        for phrase in (*hints, *test.notes):
            scene.say(phrase)
        raise


def _need(test: D20Test, face: int) -> Phrase:
    if face > max(test.dice):
        return Phrase("opposed.hopeless")
    if test.penalty_die:
        return Phrase(
            "opposed.need_and_penalty", face=face, sides=test.penalty_die, dc=test.dc or 0
        )
    return Phrase("opposed.need", face=face)
