"""What each level of exhaustion does."""

from dataclasses import dataclass

from rules.phrases import Phrase

DEADLY_LEVEL = 7
CRAWLING_SPEED = 5
_PENALTY_DICE = (None, 4, 6, 8, 10, 12, 12, None)
_ADDS = {
    2: Phrase("exhaustion.half_speed"),
    3: Phrase("exhaustion.one_action"),
    4: Phrase("exhaustion.half_hp"),
    5: Phrase("exhaustion.crawling", speed=CRAWLING_SPEED),
    6: Phrase("exhaustion.no_attacks"),
    7: Phrase("exhaustion.death"),
}


@dataclass(frozen=True)
class Exhaustion:
    level: int
    penalty_die: int | None
    speed_halved: bool
    action_or_bonus_only: bool
    max_hp_halved: bool
    speed_capped: bool
    can_attack_or_cast: bool
    dead: bool
    label: Phrase
    adds: Phrase | None  # what this level brings beyond the one before
    effects: tuple[Phrase, ...]  # all that applies besides the penalty die


LEVELS = tuple(
    Exhaustion(
        level=level,
        penalty_die=_PENALTY_DICE[level],
        speed_halved=level >= 2,
        action_or_bonus_only=level >= 3,
        max_hp_halved=level >= 4,
        speed_capped=level >= 5,
        can_attack_or_cast=level < 6,
        dead=level == DEADLY_LEVEL,
        label=Phrase("exhaustion.level", level=level),
        adds=_ADDS.get(level),
        effects=tuple(effect for since, effect in _ADDS.items() if since <= level),
    )
    for level in range(DEADLY_LEVEL + 1)
)


def exhaustion_at(level: int) -> Exhaustion:
    return LEVELS[max(0, min(level, DEADLY_LEVEL))]
