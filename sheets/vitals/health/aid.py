"""One character helps another, or themselves. The cost is spent even on the dead."""

from campaigns.access import Need, Right
from campaigns.hooks import Hook
from campaigns.scene import Scene, Seat
from rules import aid, checks, dice, dying, healing, stacks, vitals
from rules.casting import Way
from rules.character import Ability, Life
from rules.magic_items import is_potion
from rules.phrases import Phrase, Refusal
from rules.things import Thing
from sheets.core import hooks
from sheets.core.holdings import Holding, Party, Sheet
from sheets.core.riding import riding_on
from sheets.core.rolling import owed_death_saves, roll_expression, say_verdict, told_of
from sheets.core.saving import save_slots, save_vitals
from sheets.models import Attendance
from sheets.things.inventory.actions import change
from sheets.vitals.downed.actions import determine
from sheets.vitals.health.actions import heal

# Adds the healer's spells that could help: each with its id, and its ways to cast with their dice.
for_healing: Hook[[Sheet, list[tuple[str, Phrase, list[tuple[Way, str]]]]]] = Hook()


def can_give_potions(seat: Seat, party: Party) -> bool:
    """It takes a hand to lift one: that of one of the player's own, or of anyone the GM plays."""
    own = party.sheets(seat, Need.EDIT)
    return seat.has(Right.RUN) or any(not each.derived.has("cannot_act") for each in own)


def patients_for(seat: Seat, party: Party) -> list[Sheet]:
    """Whoever is down comes first."""
    sheets = sorted(party.sheets(seat, Need.HELP), key=lambda each: not each.row.helpless)
    return [s for s in sheets if not s.is_dead and s.record.attendance != Attendance.RETIRED]


def heal_by_spell(scene: Scene, healer: Sheet, patient: Sheet, text: str, slot: str) -> None:
    vitals.require_alive(patient.derived)
    paid = _pay(healer, slot)
    _roll_and_heal(scene, patient, Phrase("health.healing"), dice.parse(text))
    _tell(scene, healer, paid)


def give_potion(scene: Scene, party: Party, owner: Holding, potion: Thing, patient: Sheet) -> None:
    vitals.require_alive(patient.derived)
    roll = aid.healing_dice(potion) if potion.healing or not is_potion(potion) else None
    # A jar with several doses loses one; anything else is gone.
    left = stacks.split(potion, 1)[:1] if potion.uses is None else stacks.spend_use(potion)
    if roll:
        _roll_and_heal(scene, patient, potion.label, roll)
    else:
        scene.say(Phrase("magic.drinks", name=patient.label, item=potion.label), patient.id)
    scene.say(Phrase("health.paid", name=owner.label, cost=potion.label), owner.id)
    change(scene, party, owner, potion, *left, overrule=True)
    hooks.after_potion(scene, patient.id, potion)


def treat(
    scene: Scene, party: Party, healer: Sheet, patient: Sheet, ability: Ability | None
) -> None:
    dying.require_dying(patient.derived)
    aid.require_able(healer.derived)
    kit = aid.kit_among(healer.things)
    if kit is None:
        raise Refusal("aid.no_kit", name=healer.label)
    rest, used = stacks.spend_use(kit)
    checks.medicine_check(healer.derived, ability)  # It may refuse, and must before any die.

    faces = owed_death_saves(scene, patient)
    outcome = dying.determine(patient.derived, faces)
    with riding_on(scene, healer) as riding:
        if outcome.vitals.life == Life.DYING:
            so_far = outcome.told
            rolled = riding.roll(
                "medicine", lambda now: checks.medicine_check(now, ability), hints=lambda _t: so_far
            )
            outcome = dying.treat(patient.derived, faces, made=rolled.passed, face=rolled.face)
            outcome = outcome.after(*told_of(rolled))
        said = Phrase("health.treats", healer=healer.label, name=patient.label)
        scene.say(said, patient.id, healer.id)
        save_vitals(scene, patient, outcome)
    scene.say(Phrase("health.kit_used", name=healer.label, uses=used.uses or 0), healer.id)
    change(scene, party, healer, kit, rest, used, overrule=True)


def examine(scene: Scene, healer: Sheet, patient: Sheet) -> None:
    """An INT check without a kit. It only determines the state, so its own die is not asked."""
    aid.require_able(healer.derived)
    determine(scene, patient, Phrase("health.examines", healer=healer.label, name=patient.label))


def spare(scene: Scene, patient: Sheet) -> None:
    dying.require_dying(patient.derived)
    outcome = dying.spare(patient.derived, owed_death_saves(scene, patient))
    scene.say(Phrase("downed.determined", name=patient.label), patient.id)
    save_vitals(scene, patient, outcome)


def lesser_restoration(scene: Scene, healer: Sheet, patient: Sheet, slot: str) -> None:
    healing.lesser_restoration_save(patient.derived)  # It may refuse, and must before the slot.
    paid = _pay(healer, slot, aid.LESSER_RESTORATION_LEVEL)
    with riding_on(scene, patient) as riding:
        made, told = riding.save("recovery", healing.lesser_restoration_save)
        outcome = healing.lesser_restoration(patient.derived, made=made)
        say_verdict(scene, patient, Phrase("health.recovery_save"), made=made)
        _restore(scene, healer, patient, outcome.after(*told), paid)


def greater_restoration(scene: Scene, healer: Sheet, patient: Sheet, slot: str) -> None:
    outcome = healing.greater_restoration(patient.derived)
    _restore(scene, healer, patient, outcome, _pay(healer, slot, aid.GREATER_RESTORATION_LEVEL))


def _restore(
    scene: Scene, healer: Sheet, patient: Sheet, outcome: vitals.Change, paid: Phrase | None
) -> None:
    said = Phrase("health.restores", healer=healer.label, name=patient.label)
    scene.say(said, patient.id, healer.id)
    save_vitals(scene, patient, outcome)
    _tell(scene, healer, paid)


def _roll_and_heal(scene: Scene, patient: Sheet, label: Phrase, roll: dice.Dice) -> None:
    total, told = roll_expression(scene, "healing", label, roll)
    heal(scene, patient, dice.as_amount(total), told)


def _pay(healer: Sheet, slot: str, level: int = 1) -> Phrase | None:
    """Before any roll, since it may refuse. Returns what was spent."""
    if not slot:
        return None
    character, spent = aid.spend_slot(healer.derived, slot, level)
    save_slots(healer, character)
    return spent


def _tell(scene: Scene, healer: Sheet, paid: Phrase | None) -> None:
    if paid:
        scene.say(Phrase("health.paid", name=healer.label, cost=paid), healer.id)
