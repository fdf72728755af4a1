from campaigns.scene import Scene
from rules import dice, healing, potions
from rules.damage import DamageType
from rules.phrases import Phrase
from rules.things import Thing
from sheets.combat.running.actions import put_on
from sheets.core.holdings import Sheet
from sheets.core.rolling import roll_expression, say_all
from sheets.core.saving import save_vitals, settle_sheet
from sheets.vitals.health.actions import hurt


def after_potion(scene: Scene, drinker_id: str, potion: Thing) -> None:
    draught = potions.draught_of(potion)
    if not draught.effects:
        return
    drinker = settle_sheet(scene, drinker_id)
    if drinker.is_dead:
        return
    times = _rolled(
        scene, drinker, "potion", Phrase("magic.hours", item=potion.label), draught.times
    )
    if draught.poison:
        amount = _rolled(scene, drinker, "poison", potion.label, draught.poison)
        hurt(scene, drinker, amount, DamageType.POISON, magical=True)
    elif draught.temp_hp:
        save_vitals(scene, drinker, healing.grant_temp_hp(drinker.derived, draught.temp_hp))
    for begun in potions.begun(drinker.derived, potion, times):
        put_on(scene, begun, [settle_sheet(scene, drinker_id)])


def _rolled(scene: Scene, drinker: Sheet, name: str, label: Phrase, text: str) -> int:
    total, told = roll_expression(scene, name, label, text)
    say_all(scene, drinker, told)
    return dice.as_amount(total)
