"""Ability modifiers and the proficiency bonus."""

from rules.character import Ability, Training
from rules.figures import Figure
from rules.phrases import Phrase

_LABELS = {ability: Phrase(f"ability.{ability}") for ability in Ability}


def ability_label(ability: Ability) -> Phrase:
    return _LABELS[ability]


def ability_name(ability: Ability) -> Phrase:
    """Written out, where `ability_label` has three letters."""
    return Phrase(f"ability_name.{ability}")


def training_label(training: Training) -> Phrase:
    return Phrase(f"training.{training}")


def modifier(score: int) -> int:
    return (score - 10) // 2


def proficiency_bonus(level: int) -> Figure:
    return Figure.base(2 + (max(level, 1) - 1) // 4, Phrase("ability.level", level=level))


def add_training(figure: Figure, training: Training, proficiency: int) -> Figure:
    halves = {Training.NONE: 0, Training.HALF: 1, Training.PROFICIENT: 2, Training.EXPERT: 4}
    return figure.add(proficiency * halves[training] // 2, training_label(training))
