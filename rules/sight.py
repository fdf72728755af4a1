"""How well a character sees in the light around it."""

from enum import StrEnum

from rules.character import Character
from rules.effects.applying import Effects, Held
from rules.effects.catalogue import effects_of
from rules.effects.model import Mode
from rules.figures import Figure
from rules.phrases import Phrase

LOW_LIGHT_FEET = 30


class Lighting(StrEnum):
    BRIGHT = "bright"
    DIM = "dim"
    DARK = "dark"

    @property
    def label(self) -> Phrase:
        return Phrase(f"lighting.{self}")


class Sight(StrEnum):
    CLEAR = "clear"
    POOR = "poor"
    NONE = "none"


def darkvision(character: Character, effects: Effects) -> int:
    return max(0, effects.figure(Figure(character.other_darkvision), "darkvision").value)


def sight_of(character: Character, effects: Effects) -> Sight:
    """Darkvision makes it one step lighter. Low-light vision does so only for dim light."""
    if character.lighting == Lighting.BRIGHT or effects.causes(
        Mode.GRANT, "trait.sees_in_darkness"
    ):
        return Sight.CLEAR
    if darkvision(character, effects):
        return Sight.CLEAR if character.lighting == Lighting.DIM else Sight.POOR
    if character.lighting == Lighting.DARK:
        return Sight.NONE
    return Sight.CLEAR if character.species_darkvision else Sight.POOR


def hindrances(character: Character, effects: Effects) -> list[Held]:
    sight = sight_of(character, effects)
    return [Held(each, each.label) for each in effects_of(f"lighting:{sight}")]
