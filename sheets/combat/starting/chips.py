"""What the chips of a roll need of the spellbook, and the effects that they start or end."""

from dataclasses import replace

from campaigns.scene import Scene
from rules import riders
from rules.effects.applying import Held
from sheets.combat.running import actions as running
from sheets.combat.spells import book, concentration
from sheets.core.holdings import Sheet
from sheets.models.encounters import Combatant
from sheets.things.magic import charges


def before_rolling(sheet: Sheet, offered: list[Held]) -> None:
    offered += riders.of_spells(sheet.derived, book.book_at_a_roll(sheet))


def after_choosing(scene: Scene, sheet: Sheet, held: Held, slot: int) -> None:
    charges.pay_for(scene, sheet, held)
    if not held.effect.seconds or riders.strikes(held):
        return
    concentrates = _concentrate(scene, sheet, held)
    # Once it runs, the chip that it needed is past.
    begun = replace(held, effect=replace(held.effect, needs=""))
    running.start(scene, sheet, begun, slot=slot, concentration=concentrates)


def after_striking(scene: Scene, sheet: Sheet, held: Held, slot: int, monster: Combatant) -> None:
    concentrates = _concentrate(scene, sheet, held)
    running.start(scene, sheet, held, monsters=[monster], slot=slot, concentration=concentrates)


def after_using(scene: Scene, running_id: str) -> None:
    running.end(scene, running_id)


def _concentrate(scene: Scene, sheet: Sheet, held: Held) -> bool:
    for known in book.book_at_a_roll(sheet):
        if known.id == held.origin_id and known.spell.needs_concentration:
            concentration.begin(scene, sheet, known.spell)
            return True
    return False
