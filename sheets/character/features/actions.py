"""Spending a counter's uses, and what some of them do."""

from collections.abc import Mapping

from campaigns.scene import Scene
from rules import aid, feature_effects, features
from rules.character import Feature
from rules.effects.running import started_by_using
from rules.features import Listed
from rules.phrases import Phrase
from sheets.combat.starting import using
from sheets.core.holdings import Sheet
from sheets.core.saving import save_slots
from sheets.models import FeatureRow
from sheets.vitals.health.actions import heal


def use(scene: Scene, sheet: Sheet, listed: Listed, count: int) -> None:
    """Several uses at once are a correction, and only counted."""
    if count == 1 and (held := started_by_using(sheet.derived, listed)):
        if not held.effect.cost:
            spend(scene, sheet, listed, count)
        using.use(scene, sheet, held)
    else:
        spend(scene, sheet, listed, count)


def spend(scene: Scene, sheet: Sheet, listed: Listed, count: int) -> None:
    _count(scene, sheet, listed, features.spend(listed, count), "counter.used")


def regain(scene: Scene, sheet: Sheet, listed: Listed, count: int) -> None:
    _count(scene, sheet, listed, features.regain(listed, count), "counter.regained")


def lay_on_hands(scene: Scene, healer: Sheet, listed: Listed, patient: Sheet, points: int) -> None:
    """The points are spent even if the patient turns out dead."""
    aid.require_able(healer.derived)
    after = features.spend(listed, points)
    heal(scene, patient, points)
    _count(scene, healer, listed, after, "counter.used")


def recover_slots(scene: Scene, sheet: Sheet, listed: Listed, wanted: Mapping[int, int]) -> None:
    aid.require_able(sheet.derived)
    spend(scene, sheet, listed, 1)
    save_slots(sheet, feature_effects.arcane_recovery(sheet.character, wanted, listed.feature.key))
    back = [
        Phrase("counter.slots", count=count, slot=Phrase("slot.plain", level=level))
        for level, count in wanted.items()
    ]
    scene.say(Phrase("spells.slot_regained", name=sheet.label, slot=back), sheet.id)


def _count(scene: Scene, sheet: Sheet, listed: Listed, after: Feature, code: str) -> None:
    left = listed.maximum - after.used
    said = Phrase(code, name=sheet.label, what=listed.label, left=left, most=listed.maximum)
    scene.say(said, sheet.id)
    FeatureRow.objects.filter(pk=after.id).update(used=after.used)
