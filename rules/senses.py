"""What a character sees in poor light."""

from dataclasses import dataclass, replace

from rules.character import Character
from rules.derive import Derived, derive
from rules.effects.applying import Effects
from rules.effects.gathering import gather
from rules.phrases import Phrase
from rules.sight import LOW_LIGHT_FEET, Lighting, darkvision


@dataclass(frozen=True)
class Sense:
    label: Phrase
    why: Phrase


def senses_of(character: Character, effects: Effects | None = None) -> list[Sense]:
    """`effects` are theirs, if those are at hand."""
    senses = []
    if character.species_darkvision:
        label = Phrase("sense.low_light", feet=LOW_LIGHT_FEET)
        senses.append(Sense(label, Phrase("sense.low_light_why")))
    if feet := darkvision(character, effects or gather(character)):
        label = Phrase("sense.darkvision", feet=feet)
        senses.append(Sense(label, Phrase("sense.darkvision_why")))
    return senses


def in_daylight(derived: Derived) -> Derived:
    """For figures that outlast the place, as those on paper do."""
    if derived.character.lighting == Lighting.BRIGHT:
        return derived
    return derive(replace(derived.character, lighting=Lighting.BRIGHT), derived.house_rules)
