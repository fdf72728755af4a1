"""What a character sees in poor light."""

from dataclasses import dataclass

from rules.character import Character
from rules.effects.gathering import gather
from rules.figures import Figure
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
    feet = gather(character).figure(Figure(character.other_darkvision), "darkvision").value
    if feet > 0:
        label = Phrase("sense.darkvision", feet=feet)
        senses.append(Sense(label, Phrase("sense.darkvision_why")))
    return senses
