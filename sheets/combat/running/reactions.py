from campaigns.scene import Scene
from rules.character import Life, RestKind, Vitals
from rules.conditions import Condition
from rules.effects.model import End
from rules.effects.running import ended_by_rest
from sheets.combat.running.actions import end
from sheets.combat.running.rows import conditions_now
from sheets.core.holdings import Sheet


def after_vitals(scene: Scene, sheet: Sheet, vitals: Vitals, damage: int) -> None:
    if vitals.life != Life.CONSCIOUS or Condition.UNCONSCIOUS in conditions_now(sheet):
        for each in sheet.character.running:
            if End.DOWN in each.effect.ends:
                end(scene, each.id)


def after_rest(scene: Scene, sheet: Sheet, kind: RestKind) -> None:
    for each in sheet.character.running:
        if ended_by_rest(each.effect, kind):
            end(scene, each.id)
