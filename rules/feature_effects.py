"""The class features whose use does more than count."""

from collections.abc import Mapping

from rules.character import Character
from rules.classes import levels_in
from rules.phrases import Refusal
from rules.spell_slots import Slots, mark_slot, spell_slots

LAY_ON_HANDS = "lay-on-hands"
ARCANE_RECOVERY = "arcane-recovery"
# The features that return spell slots, each with the class whose level counts.
RECOVERIES = {ARCANE_RECOVERY: "Wizard", "natural-recovery": "Druid"}
HIGHEST_RECOVERED_SLOT = 5


def recovery_levels(character: Character, key: str = ARCANE_RECOVERY) -> int:
    """The slot levels that come back: half the class level, rounded up."""
    return (max(1, levels_in(character, RECOVERIES[key])) + 1) // 2


def recoverable(character: Character, key: str = ARCANE_RECOVERY) -> list[Slots]:
    """The levels of which a spent slot could return. Pact slots never do."""
    highest = min(HIGHEST_RECOVERED_SLOT, recovery_levels(character, key))
    return [s for s in spell_slots(character) if s.level <= highest and s.left < s.maximum]


def arcane_recovery(
    character: Character, wanted: Mapping[int, int], key: str = ARCANE_RECOVERY
) -> Character:
    """`wanted` is how many slots of each level."""
    spent = {slots.level: slots.maximum - slots.left for slots in recoverable(character, key)}
    levels, most = sum(level * n for level, n in wanted.items()), recovery_levels(character, key)
    if not 0 < levels <= most or any(n > spent.get(level, 0) for level, n in wanted.items()):
        raise Refusal("feature.recovery", most=most, highest=min(most, HIGHEST_RECOVERED_SLOT))
    for level, count in wanted.items():
        character = mark_slot(character, str(level), -count)
    return character
