from campaigns.seat import Scene
from rules.character import Ability, CustomAttack
from sheets.loader import load_party
from sheets.models import AttackRow
from sheets.saving import add_traits

_HORNS = CustomAttack("Horns", "1d6", "piercing", Ability.STR)


def after_demo(scene: Scene) -> None:
    for sheet in load_party(scene.campaign).sheets(scene):
        if sheet.character.species == "Minotaur":
            add_traits(sheet.row, AttackRow, [_HORNS])
