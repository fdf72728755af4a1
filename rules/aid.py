"""What a healer has to help with: spell slots, potions and a healer's kit."""

from collections.abc import Iterable
from dataclasses import replace

from rules import dice
from rules.character import Character
from rules.checks import barred_by
from rules.conditions import CANNOT_ACT, causes
from rules.derive import Derived
from rules.phrases import Refusal
from rules.spell_slots import Slots
from rules.things import Thing, walk

KIT = "healers-kit"
PACT = "pact"
LESSER_RESTORATION_LEVEL = 2
GREATER_RESTORATION_LEVEL = 5


def slots_left(healer: Derived) -> dict[str, Slots]:
    """By a key that a form can send: the level, or `PACT`."""
    pools = {str(each.level): each for each in healer.spell_slots}
    if healer.pact_slots:
        pools[PACT] = healer.pact_slots
    return {key: pool for key, pool in pools.items() if pool.left}


def spend_slot(healer: Derived, key: str, lowest: int = 1) -> Character:
    character, pool = healer.character, slots_left(healer).get(key)
    if cause := barred_by(healer, spell=True):
        raise Refusal("aid.cannot_act", name=character.name, cause=cause)
    if pool is None:
        raise Refusal("aid.no_slot", name=character.name)
    if pool.level < lowest:
        raise Refusal("aid.slot_too_low", level=lowest)
    used = pool.maximum - pool.left + 1
    if key == PACT:
        return replace(character, pact_slots_used=used)
    return replace(character, slots_used={**character.slots_used, pool.level: used})


def require_able(healer: Derived) -> None:
    if bars := causes(healer.conditions, CANNOT_ACT):
        raise Refusal("aid.cannot_act", name=healer.character.name, cause=bars[0])


def kit_among(things: Iterable[Thing]) -> Thing | None:
    """The one that is nearest to being used up."""
    kits = [thing for thing in walk(things) if thing.key == KIT and thing.uses]
    return min(kits, key=lambda kit: kit.uses or 0, default=None)


def healing_dice(potion: Thing) -> dice.Dice:
    if not potion.healing:
        raise Refusal("aid.no_potion", item=potion.label)
    return dice.parse(potion.healing)
