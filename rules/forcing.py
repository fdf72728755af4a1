"""Features that force a save, such as Turn Undead or a breath. Each is a saving attack."""

from dataclasses import dataclass, replace
from zlib import crc32

from rules import casting
from rules.casting import Cast
from rules.character import Ability
from rules.defense import saving_attack
from rules.derive import Derived
from rules.dice import Dice
from rules.effects import costs, formula
from rules.effects.applying import Held
from rules.effects.model import Trigger
from rules.figures import Figure
from rules.phrases import Phrase, Refusal
from rules.riders import cost_of
from rules.rolls import D20Test


@dataclass(frozen=True)
class Force:
    """A feature that forces a save when it is used by itself, not on a hit."""

    held: Held
    test: D20Test
    damage: Dice | None
    cost: Phrase | None

    @property
    def id(self) -> str:
        return id_of(self.held)


def id_of(held: Held) -> str:
    """Short and plain, which its key need not be."""
    return f"force-{crc32(held.effect.key.encode()):x}"


def dc_of(derived: Derived, held: Held) -> Figure:
    if not held.effect.dc:
        return Figure.base(casting.usual_dc(derived), Phrase("target.spell_dc"))
    dc = formula.work_out(held.effect.dc, costs.numbers_for(derived, held))
    return Figure.base(dc.modifier, held.label)


def damage_of(derived: Derived, held: Held, slot: int = 0) -> Dice | None:
    numbers = costs.numbers_for(derived, held, slot=slot)
    return formula.work_out(held.effect.damage, numbers) if held.effect.damage else None


def forces_of(derived: Derived) -> list[Force]:
    return [
        _force(derived, each)
        for each in derived.effects.held
        if each.effect.save and each.effect.trigger == Trigger.STARTED and not each.running
    ]


def force_by_id(derived: Derived, force_id: str) -> Force:
    for each in forces_of(derived):
        if each.id == force_id:
            return each
    raise Refusal("rider.gone")


def as_cast(derived: Derived, held: Held, slot: int = 0) -> Cast:
    effect, dc = held.effect, dc_of(derived, held)
    dice = str(damage_of(derived, held, slot) or "")
    cast = casting.improvised(
        derived,
        dc.value,
        Ability(effect.save),
        dice,
        half=effect.half,
        damage_type=effect.damage_type,
    )
    lasting = held if effect.changes else None
    return replace(cast, level=slot, caster=replace(cast.caster, dc=dc), lasting=lasting)


def _force(derived: Derived, held: Held) -> Force:
    test = saving_attack(derived, dc_of(derived, held))
    return Force(held, test, damage_of(derived, held), cost_of(derived, held))
