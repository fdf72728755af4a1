"""Names that an earlier release offered, and that the rules have since dropped or moved."""

from rules import (
    catalogue,
    character,
    checks,
    class_features,
    damage,
    feature_effects,
    item_names,
    scores,
    species,
    speed,
)
from rules.adjustments import Adjustments, is_resizing
from rules.classes import levels_in
from rules.dice import Dice, Term
from rules.figures import Figure
from rules.phrases import named

_STEPS = {"set": Figure.set, "add": Figure.add, "at_least": Figure.at_least}


def _apply(self: Adjustments, figure: Figure, *targets: str) -> Figure:
    for each in self.in_force:
        if each.target in targets:
            figure = _STEPS[each.effect](figure, each.amount, named(each.name))
    return figure


for _name, _method in {
    "apply": _apply,
    "resizing": property(lambda self: tuple(filter(is_resizing, self.in_force))),
}.items():
    setattr(Adjustments, _name, _method)

vars(catalogue).update(by_name=item_names.by_name, bonus_in=item_names.bonus_in)
vars(character).update(Effect=character.AdjustBy)
vars(checks).update(
    AURA_OF_PROTECTION_LEVEL=6,
    DANGER_SENSE_LEVEL=2,
    DIAMOND_SOUL_LEVEL=14,
    FERAL_INSTINCT_LEVEL=7,
    JACK_OF_ALL_TRADES_LEVEL=2,
    RELIABLE_FACE=10,
    RELIABLE_TALENT_LEVEL=11,
    SLIPPERY_MIND_LEVEL=15,
)
vars(class_features).update(FONT_OF_INSPIRATION_LEVEL=5)
vars(damage).update(HEAVY_ARMOR_MASTER=3)
vars(scores).update(PRIMAL_CHAMPION=4, PRIMAL_CHAMPION_CAP=24)
vars(speed).update(FAST_MOVEMENT=10, FAST_MOVEMENT_LEVEL=5)
vars(feature_effects).update(
    SECOND_WIND="second-wind",
    SECOND_WIND_DIE=10,
    second_wind=lambda character: Dice((Term(1, 10),), levels_in(character, "Fighter")),
)


vars(species).update(
    is_dwarf=lambda name: any(each.name == "Dwarf" for each in species.lineage_of(name))
)
