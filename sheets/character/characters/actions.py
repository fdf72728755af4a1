from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from campaigns.access import Need
from campaigns.scene import Scene
from rules import comparison, creation, review
from rules.character import Ability, Character, ClassLevel
from rules.classes import find_class
from rules.derive import derive
from rules.phrases import Phrase
from sheets.core import hooks
from sheets.core.facts import character_fields
from sheets.core.holdings import Sheet
from sheets.core.loader import load_party, open_sheet
from sheets.core.saving import (
    add_holder,
    add_traits,
    save_character,
    save_things,
    settle_sheet,
)
from sheets.models import (
    AdjustmentRow,
    AttackRow,
    CharacterRow,
    ClassRow,
    FeatureRow,
    Holder,
    HolderKind,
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
    hooks.after_classes(scene, holder.id)
    return holder


def edit_basics(scene: Scene, sheet: Sheet, edits: Mapping[str, Any]) -> None:
    values = dict(edits)
    if "name" in values:
        sheet.row.store({"name": values.pop("name")})
    if "species" in values:
        before = review.settled(sheet.character)
        after = creation.with_species(before, values.pop("species"))
        save_character(scene, sheet, _with_same_hp(scene, sheet, before, after))
        hooks.after_classes(scene, sheet.id)
    maximum = values.pop("max_hp", None)
    sheet.record.store(values)
    if maximum is not None:
        sheet = open_sheet(scene, sheet.id)
        con_mod = sheet.derived.modifiers[Ability.CON]
        save_character(scene, sheet, creation.with_maximum_hp(sheet.character, maximum, con_mod))
    settle_sheet(scene, sheet.id)


def add_class(scene: Scene, sheet: Sheet, levels: ClassLevel) -> None:
    before = review.settled(sheet.character)
    character = creation.with_classes(before, [*before.classes, levels])
    sheet.record.store(character_fields(character))
    add_traits(sheet.row, ClassRow, [levels])
    _after_classes(scene, sheet)


def edit_class(scene: Scene, sheet: Sheet, old: ClassLevel, edits: Mapping[str, Any]) -> None:
    new = old
    values = dict(edits)
    known = find_class(values.get("name", ""))
    if known:
        del values["name"]
        if known is not find_class(old.name):
            new = replace(known.at(old.level), id=old.id, hit_dice_spent=old.hit_dice_spent)
    new = replace(new, **values)
    before = review.settled(sheet.character)

    def with_class(levels: ClassLevel) -> Character:
        classes = tuple(levels if each is old else each for each in before.classes)
        taught = creation.with_classes(before, classes)
        # A class that gets a homebrew name keeps what it has taught.
        return replace(before, classes=classes) if "name" in values else taught

    character = with_class(new)
    if new.subclass != old.subclass:
        unnamed = with_class(replace(new, subclass=old.subclass))
        character = _with_same_hp(scene, sheet, unnamed, character)
    save_character(scene, sheet, character)
    _after_classes(scene, sheet)


def remove_class(scene: Scene, sheet: Sheet, old: ClassLevel) -> None:
    others = [each for each in sheet.character.classes if each is not old]
    save_character(scene, sheet, creation.with_classes(sheet.character, others))
    ClassRow.objects.filter(pk=old.id).delete()
    _after_classes(scene, sheet)


def _with_same_hp(scene: Scene, sheet: Sheet, before: Character, after: Character) -> Character:
    kept = creation.with_same_hp(before, after)
    if kept != after:
        maximum = derive(kept, sheet.derived.house_rules).natural_max_hp.value
        hp = creation.hp_from_features(kept)
        scene.say(Phrase("feature.hp_included", maximum=maximum, hp=hp), sheet.id)
    return kept


def _after_classes(scene: Scene, sheet: Sheet) -> None:
    settle_sheet(scene, sheet.id)
    hooks.after_classes(scene, sheet.id)


def tell_changes(scene: Scene, before: Sheet) -> None:
    """Call after a write that may have moved derived numbers: says which, from what to what."""
    after = settle_sheet(scene, before.id)
    for change in comparison.changes(before.derived, after.derived):
        scene.say(change, before.id)
