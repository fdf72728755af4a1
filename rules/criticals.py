"""Critical hits and the MegaCrit."""

from rules.dice import Dice, check_faces


def is_critical(face: int, crit_from: int = 20, *, defending: bool = False) -> bool:
    """A defender's die is the attacker's upside down: their 1 is the attacker's 20."""
    return (21 - face if defending else face) >= crit_from


def critical_faces(crit_from: int = 20, *, defending: bool = False) -> list[int]:
    return [face for face in range(1, 21) if is_critical(face, crit_from, defending=defending)]


def is_mega(second_d20: int, crit_from: int = 20, *, defending: bool = False) -> bool:
    check_faces([20], [second_d20])
    return is_critical(second_d20, crit_from, defending=defending)


def critical_dice(damage: Dice, *, mega: bool) -> Dice:
    """What is left to roll. A MegaCrit and a fixed number leave no dice."""
    if not damage.terms:
        return Dice(modifier=2 * damage.modifier)
    doubled = damage.doubled()
    return Dice(modifier=doubled.total(doubled.best_faces)) if mega else doubled
