"""The class features whose use does more than count."""

from collections.abc import Mapping

from rules.character import Character
from rules.classes import level_row, levels_in
from rules.dice import Dice, Term
from rules.phrases import Refusal
from rules.spell_slots import Slots, mark_slot, spell_slots

SECOND_WIND = "second-wind"
LAY_ON_HANDS = "lay-on-hands"
ARCANE_RECOVERY = "arcane-recovery"
SECOND_WIND_DIE = 10
HIGHEST_RECOVERED_SLOT = 5


def second_wind(character: Character) -> Dice:
    return Dice((Term(1, SECOND_WIND_DIE),), levels_in(character, "Fighter"))


def recovery_levels(character: Character) -> int:
    """The slot levels that Arcane Recovery returns: half the wizard level, rounded up."""
    row = level_row("Wizard", max(1, levels_in(character, "Wizard")))
    return int(row.counters["arcane_recovery_levels"])


def recoverable(character: Character) -> list[Slots]:
    """The levels of which a spent slot could return. Pact slots never do."""
    highest = min(HIGHEST_RECOVERED_SLOT, recovery_levels(character))
    return [s for s in spell_slots(character) if s.level <= highest and s.left < s.maximum]


def arcane_recovery(character: Character, wanted: Mapping[int, int]) -> Character:
    """`wanted` is how many slots of each level."""
    spent = {slots.level: slots.maximum - slots.left for slots in recoverable(character)}
    levels, most = sum(level * n for level, n in wanted.items()), recovery_levels(character)
    if not 0 < levels <= most or any(n > spent.get(level, 0) for level, n in wanted.items()):
        raise Refusal("feature.recovery", most=most, highest=min(most, HIGHEST_RECOVERED_SLOT))
    for level, count in wanted.items():
        character = mark_slot(character, str(level), -count)
    return character
