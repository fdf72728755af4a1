"""Whatever sheds light, be it a flame, a spell or a glowing item, and how bright that makes it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from rules import flames, forms
from rules.character import Character
from rules.effects.applying import Effects, EffectStep
from rules.effects.gathering import gather
from rules.effects.terms import LIGHT, holds
from rules.flames import Flame
from rules.phrases import Phrase
from rules.sight import LOW_LIGHT_FEET, Lighting, Sight, darkvision, sight_of
from rules.things import Thing


@dataclass(frozen=True)
class Light:
    label: Phrase
    bright: int
    dim: int  # feet beyond the bright light
    seconds: int = 0  # 0: no time limit
    cone: bool = False
    origin_id: str = ""  # of the thing, feature or running effect

    @property
    def reach(self) -> Phrase:
        code = "light.cone" if self.cone else "light.reach" if self.bright else "light.dim_reach"
        return Phrase(code, bright=self.bright, dim=self.dim)


def of_flame(thing: Thing) -> Light:
    source, hooded = flames.source_of(thing), thing.flame == Flame.HOODED
    bright, dim = (0, source.hooded_dim) if hooded else (source.bright, source.dim)
    return Light(thing.label, bright, dim, flames.seconds_in(thing), source.cone, thing.id)


def of_things(things: Iterable[Thing]) -> list[Light]:
    return list(map(of_flame, flames.burning(things)))


def of_character(character: Character, effects: Effects | None = None) -> list[Light]:
    """`effects` are theirs, if those are at hand. What has melded into a beast's form is dark."""
    if shaping := forms.shaping(character):
        character = forms.body_of(character, shaping[0], 0)
    return [*of_things(character.things), *_of_effects(character, effects or gather(character))]


def _of_effects(character: Character, effects: Effects) -> Iterator[Light]:
    """A chip decides about a roll, not about the glow."""
    left = {each.id: each.seconds_left for each in character.running}
    for held in effects.held:
        if held.is_on:
            feet = {
                target: max(0, EffectStep(change, held, effects.numbers).dice().modifier)
                for change in held.effect.changes
                for target in change.targets
                if target in LIGHT and holds(change.when, effects.facts)
            }
            if any(feet.values()):
                bright, dim = (feet.get(target, 0) for target in LIGHT)
                seconds = left.get(held.origin_id, 0)
                yield Light(held.label, bright, dim, seconds, origin_id=held.origin_id)


def lighting(place: str, lights: Sequence[Light]) -> Lighting:
    """There is no map, so the party is taken to keep within its best light."""
    if any(each.bright for each in lights):
        return Lighting.BRIGHT
    return Lighting.DIM if lights and place == Lighting.DARK else Lighting(place)


def view(character: Character, effects: Effects, place: str, lights: Sequence[Light]) -> Phrase:
    """What the character can see in a dim or dark place, in a few words."""
    sight = sight_of(character, effects)
    if character.lighting == Lighting.BRIGHT:
        best = max(lights, key=lambda each: (each.bright, each.dim))
        return Phrase("sight.lit", bright=best.bright, dim=best.bright + best.dim)
    if sight == Sight.NONE:
        return Phrase("sight.none")
    own = darkvision(character, effects)
    glimmer = max((each.dim for each in lights), default=0) if place == Lighting.DARK else 0
    if sight == Sight.POOR and not (own or glimmer):
        return Phrase("sight.poor")
    # Low-light vision reaches no further than the dim light does.
    low_light = min(LOW_LIGHT_FEET, glimmer or LOW_LIGHT_FEET)
    feet = own or (low_light if sight == Sight.CLEAR else glimmer)
    return Phrase(f"sight.{sight}_to", feet=feet)
