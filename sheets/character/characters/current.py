"""The values that the in-place forms show, and that an edit is checked against."""

from typing import Any

from campaigns.wording import word
from rules.character import Ability, ClassLevel
from rules.classes import class_label
from rules.species import species_label
from sheets.core.holdings import Sheet


def basics_of(sheet: Sheet) -> dict[str, Any]:
    stored = ("size", "speed", "saves", "tough", "durable", "powerful_build", "heavy_armor_master")
    scores = [f"score_{ability}" for ability in Ability]
    return {
        **{name: getattr(sheet.record, name) for name in (*stored, *scores)},
        "name": sheet.row.name,
        "species": word(species_label(sheet.character.species)),
        "max_hp": sheet.derived.natural_max_hp.value,
    }


def class_of(levels: ClassLevel) -> dict[str, Any]:
    stored = ("level", "hit_die", "subclass", "casting", "spell_ability")
    return {"name": word(class_label(levels.name)), **{key: getattr(levels, key) for key in stored}}
