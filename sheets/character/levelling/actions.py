from collections.abc import Sequence
from dataclasses import replace

from campaigns.scene import Scene
from rules import comparison, levelling
from rules.character import Ability, ClassLevel, Feature
from rules.class_features import find_feature
from rules.classes import class_label
from rules.phrases import Phrase, named
from rules.vitals import require_alive
from sheets.character.characters.actions import add_class, edit_class, settle_choices
from sheets.character.choices.actions import count_improvement
from sheets.core.facts import character_fields
from sheets.core.holdings import Sheet
from sheets.core.loader import open_sheet
from sheets.core.rolling import roll_die, say_all
from sheets.core.saving import add_traits, settle_sheet
from sheets.models import FeatureRow


def level_up(
    scene: Scene,
    sheet: Sheet,
    levels: ClassLevel,
    raised: Sequence[Ability],
    *,
    rolled: bool,
    feat: str = "",
) -> None:
    """`levels` is a class at its new level. Current HP and all that is spent stay as they are."""
    require_alive(sheet.derived)
    what = Phrase("feature.source", what=class_label(levels.name), level=levels.level)
    level = sheet.derived.level + 1
    scene.say(Phrase("levelling.reached", name=sheet.label, level=level, what=what), sheet.id)

    if (raised or feat) and levelling.brings_improvement(levels):
        count_improvement(sheet)
    else:
        settle_choices(sheet, {})
    sheet.record.store(character_fields(levelling.improved(sheet.character, raised)))
    if feat:
        add_traits(sheet.row, FeatureRow, [Feature(feat)])
        what = known.label if (known := find_feature(feat)) else named(feat)
        scene.say(Phrase("counter.added", name=sheet.label, what=what), sheet.id)
    # It adds the average, which stands in until the die is known.
    _take(scene, open_sheet(scene, sheet.id), levels)

    after = open_sheet(scene, sheet.id)
    # Said before the die is asked for, so that a preview shows it too.
    unrolled = replace(after.derived, max_hp=sheet.derived.max_hp)
    say_all(scene, sheet, comparison.changes(sheet.derived, unrolled))
    say_all(scene, sheet, levelling.news(sheet.character, after.character, levels, feat=bool(feat)))

    face = levelling.average(levels.hit_die)
    if rolled:
        face = roll_die(scene, "hit-die", Phrase("levelling.die"), levels.hit_die)
        rolls = {**after.record.rolled_hp, levelling.level_name(levels): face}
        after.record.store({"rolled_hp": rolls})
    gained = levelling.base_hp_gained(after.derived, face)
    after.record.store({"base_hp": sheet.character.base_hp + gained})
    maximum = settle_sheet(scene, sheet.id).derived.rested_max_hp.value
    before = sheet.derived.rested_max_hp.value
    code = "levelling.hp_rolled" if rolled else "levelling.hp_average"
    scene.say(Phrase(code, before=before, after=maximum, face=face, sides=levels.hit_die), sheet.id)


def _take(scene: Scene, sheet: Sheet, levels: ClassLevel) -> None:
    for old in sheet.character.classes:
        if old.id == levels.id:
            edit_class(scene, sheet, old, {"level": levels.level})
            return
    add_class(scene, sheet, levels)
