"""What a healer has to help with: spell slots, potions and a healer's kit."""

from collections.abc import Iterable

from rules import dice
from rules.casting import check_can_cast
from rules.catalogue import HEALERS_KIT
from rules.character import Character
from rules.conditions import CANNOT_ACT, causes
from rules.derive import Derived
from rules.phrases import Phrase, Refusal
from rules.spell_slots import Slots, mark_slot, pools, slot_label
from rules.things import Thing, walk

LOWEST = "lowest"  # in place of a slot's key: the lowest that fits the spell
LESSER_RESTORATION_LEVEL = 2
GREATER_RESTORATION_LEVEL = 5


def slots_left(healer: Derived) -> dict[str, Slots]:
    return {key: pool for key, pool in pools(healer.character).items() if pool.left}


def spend_slot(healer: Derived, key: str, level: int = 1) -> tuple[Character, Phrase]:
    """For a spell of that level: the healer afterwards, and the slot that went."""
    check_can_cast(healer)
    fitting = {k: pool for k, pool in slots_left(healer).items() if pool.level >= level}
    if key == LOWEST and fitting:
        key = min(fitting, key=lambda each: fitting[each].level)
    if key not in fitting:
        raise Refusal("aid.no_slot", name=healer.character.name, level=level)
    return mark_slot(healer.character, key, 1), slot_label(key, fitting[key])


def require_able(healer: Derived) -> None:
    if bars := causes(healer.conditions, CANNOT_ACT):
        raise Refusal("aid.cannot_act", name=healer.character.name, cause=bars[0])


def kit_among(things: Iterable[Thing]) -> Thing | None:
    """The one that is nearest to being used up."""
    kits = [thing for thing in walk(things) if thing.key == HEALERS_KIT and thing.uses]
    return min(kits, key=lambda kit: kit.uses or 0, default=None)


def healing_dice(potion: Thing) -> dice.Dice:
    if not potion.healing:
        raise Refusal("aid.no_potion", item=potion.label)
    return dice.parse(potion.healing)
