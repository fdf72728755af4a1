from campaigns.seat import Scene
from rules import checks, damage, healing, vitals
from rules.phrases import Phrase
from sheets.holdings import Sheet
from sheets.rolling import make_save, owed_death_saves
from sheets.saving import save_vitals


def hurt(
    scene: Scene,
    sheet: Sheet,
    amount: int,
    damage_type: str = "",
    *,
    magical: bool = False,
    critical: bool = False,
) -> None:
    taken = damage.damage_taken(sheet.derived, amount, damage_type, nonmagical_weapon=not magical)
    scene.say(Phrase("health.hurt", name=sheet.label, amount=taken.value), sheet.id)
    change = damage.take_damage(sheet.derived, taken.value, critical=critical)
    save_vitals(scene, sheet, change, damage=taken.value)


def heal(scene: Scene, sheet: Sheet, amount: int) -> None:
    vitals.require_alive(sheet.derived)
    scene.say(Phrase("health.healed", name=sheet.label, amount=amount), sheet.id)
    save_vitals(scene, sheet, healing.heal(sheet.derived, amount, owed_death_saves(scene, sheet)))


def exhaust(scene: Scene, sheet: Sheet, levels: int = 1) -> None:
    scene.say(Phrase("health.exhausted", name=sheet.label), sheet.id)
    save_vitals(scene, sheet, vitals.gain_exhaustion(sheet.derived, levels))


def settle_tough_save(scene: Scene, sheet: Sheet) -> None:
    vitals.require_tough_save(sheet.derived)
    made, told = make_save(scene, "tough", checks.tough_save(sheet.derived))
    scene.say(Phrase("health.tough_save", name=sheet.label), sheet.id)
    save_vitals(scene, sheet, vitals.settle_tough_save(sheet.derived, made=made).after(*told))
