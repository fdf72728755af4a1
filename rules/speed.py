"""Speed: flat changes first, then each halving, then the caps."""

from rules.armor_class import Outfit
from rules.character import Character
from rules.classes import level_row, levels_in
from rules.conditions import CANNOT_MOVE, Group, causes
from rules.exhaustion import CRAWLING_SPEED, Exhaustion
from rules.figures import Figure
from rules.inventory import Load
from rules.phrases import Phrase
from rules.species import is_dwarf
from rules.things import ArmorKind

FAST_MOVEMENT_LEVEL = 5
FAST_MOVEMENT = 10
TOO_HEAVY = -10


def walking_speed(character: Character, outfit: Outfit, strength: int) -> Figure:
    figure = Figure.base(character.speed, Phrase("speed.base"))
    if outfit.kind != ArmorKind.HEAVY and levels_in(character, "Barbarian") >= FAST_MOVEMENT_LEVEL:
        figure = figure.add(FAST_MOVEMENT, Phrase("speed.fast_movement"))
    suit = outfit.suit
    if not suit and not outfit.shield and (monk := levels_in(character, "Monk")):
        bonus = int(level_row("Monk", monk).counters.get("unarmored_movement", 0))
        figure = figure.add(bonus, Phrase("speed.unarmored_movement"))
    if suit and strength < suit.armor.strength_needed and not is_dwarf(character.species):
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
