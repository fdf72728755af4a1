"""Gaining and losing features, with all that follows."""

from collections.abc import Collection
from dataclasses import replace

from campaigns.scene import Scene
from rules import creation, review
from rules.character import Feature
from rules.class_features import find_feature, grants_of
from rules.classes import CharacterClass
from rules.effects.gathering import held_back
from rules.features import Listed
from rules.phrases import Phrase, Refusal
from sheets.core import hooks
from sheets.core.holdings import Sheet
from sheets.core.saving import add_traits, save_character, settle_sheet
from sheets.models import AdjustmentRow, FeatureRow


def add(scene: Scene, sheet: Sheet, feature: Feature) -> None:
    known = find_feature(feature.name)
    by_its_name = known and feature.name in (known.name, known.name_de)
    grant = known and grants_of(sheet.character).get(known.key)
    if grant and by_its_name and isinstance(grant.giver, CharacterClass):
        raise Refusal("counter.from_class", what=grant.feature.label)
    what = known.label if known and by_its_name else feature.name
    scene.say(Phrase("counter.added", name=sheet.label, what=what), sheet.id)
    add_traits(sheet.row, FeatureRow, [feature])
    follow_up(scene, sheet)


def remove(scene: Scene, sheet: Sheet, listed: Listed) -> None:
    """One that was given is only marked, or its giver would bring it again."""
    scene.say(Phrase("counter.removed", name=sheet.label, what=listed.label), sheet.id)
    if listed.source:
        _mark(scene, sheet, listed.feature, removed=True)
    else:
        FeatureRow.objects.filter(pk=listed.feature.id).delete()
    follow_up(scene, sheet)


def put_back(scene: Scene, sheet: Sheet, listed: Listed) -> None:
    scene.say(Phrase("counter.added", name=sheet.label, what=listed.label), sheet.id)
    _mark(scene, sheet, listed.feature, removed=False)
    follow_up(scene, sheet)


def apply_review(scene: Scene, sheet: Sheet, off: Collection[str], kept: Collection[str]) -> None:
    """A second tap, as from another phone, finds nothing left to do."""
    if sheet.character.reviewed:
        return
    scene.say(Phrase("review.applied", name=sheet.label), sheet.id)
    switched = [each for each in sheet.character.adjustments if each.active and each.id in off]
    for each in switched:
        scene.say(Phrase("adjust.off", name=sheet.label, what=each.name), sheet.id)
    AdjustmentRow.objects.filter(pk__in=[each.id for each in switched]).update(active=False)
    save_character(scene, sheet, review.applied(sheet.derived, off, kept))
    _tell(scene, sheet)


def follow_up(scene: Scene, before: Sheet) -> None:
    """A sheet that had nothing to review takes the change at once."""
    before.record.store({"reviewed": review.settled(before.character).reviewed})
    _tell(scene, before)


def _tell(scene: Scene, before: Sheet) -> None:
    after = settle_sheet(scene, before.id)
    unchanged = replace(after.character, features=before.character.features)
    # With the old rows, so that a counter which was typed just now is no news.
    for change in review.changes(before.derived, replace(after.derived, character=unchanged)):
        scene.say(change, before.id)
    if len(held_back(after.character)) > len(held_back(before.character)):
        scene.say(Phrase("feature.waits"), before.id)
    hooks.after_classes(scene, before.id)


def _mark(scene: Scene, sheet: Sheet, feature: Feature, *, removed: bool) -> None:
    before = sheet.character
    rows = (replace(each, removed=removed) if each is feature else each for each in before.features)
    save_character(scene, sheet, creation.retaught(before, replace(before, features=tuple(rows))))
