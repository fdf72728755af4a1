"""What monsters are worth, and each character's share."""

from collections.abc import Iterable

from rules.monsters import Health
from rules.phrases import Refusal

MINIONS_TO_A_MONSTER = 5
_FROM_CR_1 = (
    *(200, 450, 700, 1100, 1800, 2300, 2900, 3900, 5000, 5900),
    *(7200, 8400, 10_000, 11_500, 13_000, 15_000, 18_000, 20_000, 22_000, 25_000),
    *(33_000, 41_000, 50_000, 62_000, 75_000, 90_000, 105_000, 120_000, 135_000, 155_000),
)
BY_CHALLENGE = {"0": 10, "1/8": 25, "1/4": 50, "1/2": 100} | {
    str(challenge): xp for challenge, xp in enumerate(_FROM_CR_1, 1)
}


def worth(monsters: Iterable[tuple[int, Health]], *, overcome: bool = False) -> int:
    """Of monsters with their XP: all of them, or only those that have fallen."""
    fifths = 0
    for xp, health in monsters:
        if health.minions:
            fifths += xp * (health.minions - health.standing * overcome)
        elif health.defeated or not overcome:
            fifths += xp * MINIONS_TO_A_MONSTER
    return fifths // MINIONS_TO_A_MONSTER


def share(xp: int, heads: int) -> int:
    if not heads:
        raise Refusal("experience.nobody")
    return xp // heads
