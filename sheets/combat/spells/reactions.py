from campaigns.scene import Scene
from rules.character import RestKind, Vitals
from rules.concentration import can_concentrate, outlasts
from sheets.combat.running.concentration import end as end_concentrating
from sheets.combat.running.rows import conditions_now
from sheets.combat.spells import concentration
from sheets.core.holdings import Sheet


def after_vitals(scene: Scene, sheet: Sheet, vitals: Vitals, damage: int) -> None:
    able = can_concentrate(vitals, conditions_now(sheet))
    able = able and not sheet.derived.has("cannot_concentrate")
    if (damage or not able) and (held := concentration.held_by(sheet)):
        if able:
            concentration.owe_save(scene, sheet, held, damage)
        else:
            end_concentrating(scene, sheet, held)


def after_rest(scene: Scene, sheet: Sheet, kind: RestKind) -> None:
    held = concentration.held_by(sheet)
    # One whose time is counted runs out by itself.
    if held and not held.seconds_left and not outlasts(held.duration, kind):
        end_concentrating(scene, sheet, held)
