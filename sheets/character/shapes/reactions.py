from campaigns.scene import Scene
from rules.character import RestKind, Vitals
from rules.phrases import Phrase
from sheets.combat.running.actions import end
from sheets.core.holdings import Sheet


def after_vitals(scene: Scene, sheet: Sheet, vitals: Vitals, _damage: int) -> None:
    form = sheet.derived.form
    if form and vitals.form_wounds >= form.beast.monster.max_hp:
        scene.say(Phrase("shape.left", name=sheet.label), sheet.id)
        end(scene, form.running.id)


def after_rest(scene: Scene, sheet: Sheet, kind: RestKind) -> None:
    if kind != RestKind.SHORT:
        sheet.record.store({"slots_made": {}})
