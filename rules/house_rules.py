"""The settings that each campaign can change."""

from dataclasses import dataclass
from enum import StrEnum

MOST_PER_DAY = 4


class FallRuling(StrEnum):
    AT_ZERO = "at_zero"
    LEFTOVER = "leftover"


class DeathRuling(StrEnum):
    FAILURES_FIRST = "failures_first"
    IN_ORDER = "in_order"


class MedicineRuling(StrEnum):
    SCORED = "scored"
    SUCCESSES_ONLY = "successes_only"


@dataclass(frozen=True)
class HouseRules:
    rations_per_day: int = 1
    drinks_per_day: int = 1
    penalty_on_player_rolls: bool = True  # defense rolls and saving attacks
    fall_ruling: FallRuling = FallRuling.AT_ZERO
    death_ruling: DeathRuling = DeathRuling.FAILURES_FIRST
    medicine_ruling: MedicineRuling = MedicineRuling.SCORED
    milestones: bool = False  # levels come by the story, and XP are hidden
