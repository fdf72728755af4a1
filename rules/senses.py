"""What a character sees in poor light."""

from dataclasses import dataclass

from rules.character import Character
from rules.phrases import Phrase

LOW_LIGHT_FEET = 30


@dataclass(frozen=True)
class Sense:
    label: Phrase
    why: Phrase


def senses_of(character: Character) -> list[Sense]:
    senses = []
    if character.species_darkvision:
        label = Phrase("sense.low_light", feet=LOW_LIGHT_FEET)
        senses.append(Sense(label, Phrase("sense.low_light_why")))
    if character.other_darkvision:
        label = Phrase("sense.darkvision", feet=character.other_darkvision)
        senses.append(Sense(label, Phrase("sense.darkvision_why")))
    return senses
