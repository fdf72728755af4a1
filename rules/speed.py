"""Speed: flat changes first, then doubling, then each halving, then the caps."""

from rules.armor_class import Outfit
from rules.character import Character
from rules.conditions import CANNOT_MOVE, Group, causes
from rules.effects.applying import Effects
from rules.effects.gathering import gather
from rules.exhaustion import CRAWLING_SPEED, Exhaustion
from rules.figures import Figure
from rules.inventory import Load
from rules.phrases import Phrase

TOO_HEAVY = -10


def walking_speed(
    character: Character, outfit: Outfit, strength: int, effects: Effects | None = None
) -> Figure:
    effects = effects or gather(character).knowing(outfit.facts)
    figure = Figure.base(character.speed, Phrase("speed.base"))
    figure = effects.figure(figure, "speed", innate=True)
    suit = outfit.suit
    if (
        suit
        and strength < suit.armor.strength_needed
        and "unslowed" not in effects.granted("trait")
    ):
        why = Phrase("speed.too_heavy", armor=suit.label, needed=suit.armor.strength_needed)
        figure = figure.add(TOO_HEAVY, why)
    return figure


def slowed(figure: Figure, exhaustion: Exhaustion, load: Load, conditions: Group) -> Figure:
    figure = figure.at_least(0, Phrase("limit.lowest"))
    if exhaustion.speed_halved:
        figure = figure.halve(exhaustion.label)
    if load == Load.ENCUMBERED:
        figure = figure.halve(Phrase("speed.encumbered"))
    if exhaustion.speed_capped:
        figure = figure.at_most(CRAWLING_SPEED, exhaustion.label)
    if load == Load.OVERLOADED:
        figure = figure.set(0, Phrase("speed.overloaded"))
    for cause in causes(conditions, CANNOT_MOVE):
        figure = figure.set(0, cause)
    return figure
