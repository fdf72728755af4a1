"""The eighteen skills."""

from enum import StrEnum

from rules.character import Ability
from rules.phrases import Phrase


class Skill(StrEnum):
    ACROBATICS = "acrobatics"
    ANIMAL_HANDLING = "animal_handling"
    ARCANA = "arcana"
    ATHLETICS = "athletics"
    DECEPTION = "deception"
    HISTORY = "history"
    INSIGHT = "insight"
    INTIMIDATION = "intimidation"
    INVESTIGATION = "investigation"
    MEDICINE = "medicine"
    NATURE = "nature"
    PERCEPTION = "perception"
    PERFORMANCE = "performance"
    PERSUASION = "persuasion"
    RELIGION = "religion"
    SLEIGHT_OF_HAND = "sleight_of_hand"
    STEALTH = "stealth"
    SURVIVAL = "survival"

    @property
    def ability(self) -> Ability:
        return _ABILITY[self]

    @property
    def label(self) -> Phrase:
        return Phrase(f"skill.{self}")


_ABILITY = {
    Skill(name): ability
    for ability, names in {
        Ability.STR: "athletics",
        Ability.DEX: "acrobatics sleight_of_hand stealth",
        Ability.INT: "arcana history investigation nature religion",
        Ability.WIS: "animal_handling insight medicine perception survival",
        Ability.CHA: "deception intimidation performance persuasion",
    }.items()
    for name in names.split()
}

PASSIVE_SKILLS = (Skill.PERCEPTION, Skill.INVESTIGATION, Skill.INSIGHT)
