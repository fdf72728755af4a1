from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from campaigns.access import Need
from campaigns.seat import Scene
from rules import creation
from rules.character import Ability, Character, ClassLevel
from rules.phrases import Phrase
from sheets.facts import character_fields
from sheets.holdings import Sheet
from sheets.loader import load_party, open_sheet
from sheets.models import (
    AdjustmentRow,
    AttackRow,
    CharacterRow,
    ClassRow,
    FeatureRow,
    Holder,
    HolderKind,
)
from sheets.saving import (
    add_holder,
    add_traits,
    react,
    save_character,
    save_things,
    settle_sheet,
)


def create_character(scene: Scene, character: Character, owner_id: str | None) -> Holder:
    """With its lists and things, however much they weigh."""
    holder = add_holder(scene, HolderKind.CHARACTER, name=character.name, owner_id=owner_id)
    CharacterRow.objects.create(
        campaign=scene.campaign, holder=holder, **character_fields(character)
    )
    scene.require(Need.OWN, holder)
    scene.say(Phrase("character.created", name=character.name), holder.id)
    add_traits(holder, ClassRow, character.classes)
    add_traits(holder, AdjustmentRow, character.adjustments)
    add_traits(holder, FeatureRow, character.features)
    add_traits(holder, AttackRow, character.attacks)
    if character.things:
        things = {holder.id: character.things}
        save_things(scene, load_party(scene.campaign), things, overrule=True)
    react("after_classes", scene, holder.id)
    return holder


def edit_basics(scene: Scene, sheet: Sheet, edits: Mapping[str, Any]) -> None:
    values = dict(edits)
    if "name" in values:
        sheet.row.store({"name": values.pop("name")})
    if "species" in values:
        save_character(scene, sheet, creation.with_species(sheet.character, values.pop("species")))
    maximum = values.pop("max_hp", None)
    sheet.record.store(values)
    if maximum is not None:
        sheet = open_sheet(scene, sheet.id)
        con_mod = sheet.derived.modifiers[Ability.CON]
        save_character(scene, sheet, creation.with_maximum_hp(sheet.character, maximum, con_mod))
    settle_sheet(scene, sheet.id)


def add_class(scene: Scene, sheet: Sheet, levels: ClassLevel) -> None:
    creation.check_classes([*sheet.character.classes, levels])
    add_traits(sheet.row, ClassRow, [levels])
    _after_classes(scene, sheet)


def edit_class(scene: Scene, sheet: Sheet, old: ClassLevel, edits: Mapping[str, Any]) -> None:
    new = old
    if "name" in edits:
        named = creation.class_level(edits["name"], old.level)
        new = replace(named, id=old.id, hit_dice_spent=old.hit_dice_spent)
    new = replace(new, **{name: value for name, value in edits.items() if name != "name"})
    classes = tuple(new if each is old else each for each in sheet.character.classes)
    creation.check_classes(classes)
    save_character(scene, sheet, replace(sheet.character, classes=classes))
    _after_classes(scene, sheet)


def remove_class(scene: Scene, sheet: Sheet, old: ClassLevel) -> None:
    creation.check_classes([each for each in sheet.character.classes if each is not old])
    ClassRow.objects.filter(pk=old.id).delete()
    _after_classes(scene, sheet)


def _after_classes(scene: Scene, sheet: Sheet) -> None:
    settle_sheet(scene, sheet.id)
    react("after_classes", scene, sheet.id)
