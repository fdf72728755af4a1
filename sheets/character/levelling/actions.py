from collections.abc import Sequence
from dataclasses import replace

from campaigns.dice import Ask
from campaigns.scene import Scene
from rules import comparison, levelling
from rules.character import Ability, ClassLevel
from rules.classes import class_label
from rules.phrases import Phrase
from rules.vitals import require_alive
from sheets.character.characters.actions import add_class, edit_class
from sheets.core.facts import character_fields
from sheets.core.holdings import Sheet
from sheets.core.loader import open_sheet
from sheets.core.saving import settle_sheet


def level_up(
    scene: Scene, sheet: Sheet, levels: ClassLevel, raised: Sequence[Ability], *, rolled: bool
) -> None:
    """`levels` is a class at its new level. Current HP and all that is spent stay as they are."""
    require_alive(sheet.derived)
    what = Phrase("feature.source", what=class_label(levels.name), level=levels.level)
    level = sheet.derived.level + 1
    scene.say(Phrase("levelling.reached", name=sheet.label, level=level, what=what), sheet.id)

    improved = levelling.improved(sheet.character, raised)
    average = levelling.average(levels.hit_die)
    # The average stands in until the die is known, so that a poor CON never cuts current HP.
    base_hp = improved.base_hp + levelling.base_hp_gained(sheet.derived, average)
    sheet.record.store(character_fields(replace(improved, base_hp=base_hp)))
    _take(scene, open_sheet(scene, sheet.id), levels)

    after = open_sheet(scene, sheet.id)
    # Said before the die is asked for, so that a preview shows it too.
    unrolled = replace(after.derived, max_hp=sheet.derived.max_hp)
    for phrase in (
        *comparison.changes(sheet.derived, unrolled),
        *levelling.news(sheet.character, after.character, levels),
    ):
        scene.say(phrase, sheet.id)

    face = average
    if rolled:
        sides = levels.hit_die
        (face,) = scene.dice.faces(Ask("hit-die", Phrase("levelling.die"), (sides,), f"d{sides}"))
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
