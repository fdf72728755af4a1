"""Maximum hit points and hit dice."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.character import ClassLevel
from rules.exhaustion import Exhaustion
from rules.figures import Figure
from rules.phrases import Phrase

TOUGH_PER_LEVEL = 2


@dataclass(frozen=True)
class HitDice:
    """All hit dice of one size."""

    sides: int
    total: int
    spent: int

    @property
    def left(self) -> int:
        return self.total - self.spent


def natural_maximum(base_hp: int, level: int, con_mod: int, *, tough: bool) -> Figure:
    """The maximum that a player would write down: before adjustments and exhaustion."""
    figure = Figure.base(base_hp, Phrase("hp.base"))
    figure = figure.add(con_mod * level, Phrase("hp.con", level=level))
    return figure.add(TOUGH_PER_LEVEL * level, Phrase("hp.tough")) if tough else figure


def base_hp_for(maximum: int, level: int, con_mod: int, *, tough: bool) -> int:
    """The base to store for a typed maximum. Negative when CON and Tough alone exceed it."""
    return maximum - natural_maximum(0, level, con_mod, tough=tough).value


def exhausted_maximum(rested: Figure, exhaustion: Exhaustion) -> Figure:
    figure = rested.halve(exhaustion.label) if exhaustion.max_hp_halved else rested
    return figure.at_least(1, Phrase("limit.lowest"))


def hit_dice(classes: Sequence[ClassLevel]) -> tuple[HitDice, ...]:
    """Largest first."""
    return tuple(
        HitDice(
            sides,
            total=sum(each.level for each in classes if each.hit_die == sides),
            spent=sum(dice_spent(each) for each in classes if each.hit_die == sides),
        )
        for sides in sorted({each.hit_die for each in classes}, reverse=True)
    )


def dice_spent(levels: ClassLevel) -> int:
    """A lowered level can leave more dice marked as spent than there are."""
    return min(levels.hit_dice_spent, levels.level)
