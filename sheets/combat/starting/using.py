"""Paying for the effect of a feature, an item or an action, and starting it."""

from collections.abc import Sequence

from campaigns.scene import Scene
from rules import aid
from rules.dice import as_amount
from rules.effects import costs, formula, running
from rules.effects.applying import Held
from rules.effects.model import SLOT
from rules.phrases import Phrase
from rules.spell_slots import pools, slot_label
from sheets.combat.running.actions import start
from sheets.core.holdings import Sheet
from sheets.core.riding import save_costs
from sheets.core.rolling import roll_expression
from sheets.models.encounters import Combatant
from sheets.things.magic import charges
from sheets.vitals.health.actions import heal


def use(
    scene: Scene,
    sheet: Sheet,
    held: Held,
    *,
    on: Sequence[Sheet] = (),
    monsters: Sequence[Combatant] = (),
    slot: str = "",
) -> None:
    """`slot` is the key of a pool of spell slots, for an effect that costs one."""
    derived, effect = sheet.derived, held.effect
    aid.require_able(derived)
    paid = costs.pay(derived, effect, held.origin_id, slot)
    pool = pools(paid)[slot] if effect.cost == SLOT else None
    level = pool.level if pool else 0
    running.check_targets(derived, held, level, len(on), len(monsters))
    counter = costs.counter_for(derived, effect, held.origin_id)
    if effect.heals:
        amount, told = _roll_healing(scene, sheet, held, level)
        for patient in on or [sheet]:
            heal(scene, patient, amount, told)
    if counter is None or counter.label != held.label:
        scene.say(Phrase("running.used", name=sheet.label, what=held.label), sheet.id)
    if pool:
        spent = slot_label(slot, pool)
        scene.say(Phrase("spells.slot_spent", name=sheet.label, slot=spent), sheet.id)
    if counter:
        uses = {"left": counter.left - effect.points, "most": counter.maximum}
        scene.say(Phrase("counter.used", name=sheet.label, what=counter.label, **uses), sheet.id)
    save_costs(sheet, paid)
    charges.pay_for(scene, sheet, held)
    # Some, such as Metamagic, are only paid for.
    if effect.changes or effect.seconds:
        start(scene, sheet, held, on=on, monsters=monsters, slot=level)


def _roll_healing(scene: Scene, sheet: Sheet, held: Held, slot: int) -> tuple[int, list[Phrase]]:
    dice = formula.work_out(held.effect.heals, costs.numbers_for(sheet.derived, held, slot=slot))
    total, told = roll_expression(scene, "healing", held.label, dice)
    return as_amount(total), told
