from campaigns.scene import Scene
from rules import casting
from rules.casting import Way
from rules.character import RestKind, Vitals
from rules.concentration import can_concentrate, outlasts
from rules.phrases import Phrase
from rules.spells import HEALING
from sheets.combat.running.concentration import end as end_concentrating
from sheets.combat.running.rows import conditions_now
from sheets.combat.spells import concentration
from sheets.combat.spells.book import spells_of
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


def for_healing(healer: Sheet, found: list[tuple[str, Phrase, list[tuple[Way, str]]]]) -> None:
    derived = healer.derived
    for known in spells_of(healer.id):
        spell = known.spell
        if known.ready and spell.restores and spell.effect == HEALING:
            ways = [w for w in casting.ways_to_cast(derived, known) if w.open and w.slots]
            ways = ways if spell.level else casting.ways_to_cast(derived, known)
            if ways:
                dice = [casting.cast_at(derived, known, way.level).formula for way in ways]
                found.append((known.id, spell.label, list(zip(ways, dice, strict=True))))
