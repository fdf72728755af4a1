from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from campaigns.access import Need
from campaigns.scene import Scene
from rules import comparison, creation, options, review, spells
from rules.character import Ability, Character, ClassLevel
from rules.classes import find_class
from rules.derive import derive
from rules.gains import gains_and_losses
from rules.levelling import level_name
from rules.open_choices import Topic, as_finished
from rules.phrases import Phrase
from sheets.combat.spells.book import book_of
from sheets.core import hooks
from sheets.core.facts import character_fields
from sheets.core.holdings import Sheet
from sheets.core.loader import load_party, open_sheet
from sheets.core.rolling import say_all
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
from sheets.models.spells import SpellRow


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
        _change_species(scene, sheet, values.pop("species"))
    maximum = values.pop("max_hp", None)
    sheet.record.store(values)
    if maximum is not None:
        now = open_sheet(scene, sheet.id)
        con_mod = now.derived.modifiers[Ability.CON]
        save_character(scene, now, creation.with_maximum_hp(now.character, maximum, con_mod))
    if "species" in edits:
        tell_all_that_follows(scene, sheet)
    else:
        settle_sheet(scene, sheet.id)


def _change_species(scene: Scene, sheet: Sheet, name: str) -> None:
    before = review.settled(sheet.character)
    after = creation.with_species(before, name)
    if creation.hp_from_features(after) > creation.hp_from_features(before):
        after = _with_same_hp(scene, sheet, before, after)
    if sheet.record.choices_settled is not None:
        settle_choices(sheet, {Topic.SPECIES: 0})
    _save(scene, sheet, after)


def settle_choices(sheet: Sheet, counts: Mapping[str, int]) -> None:
    """With no counts: call before a new level, so that only what it brings is open."""
    settled = {**settled_of(sheet), **{str(key): count for key, count in counts.items()}}
    sheet.record.store({"choices_settled": settled})


def settled_of(sheet: Sheet) -> Mapping[str, int]:
    settled: Mapping[str, int] | None = sheet.record.choices_settled
    return as_finished(sheet.derived) if settled is None else settled


def add_class(scene: Scene, sheet: Sheet, levels: ClassLevel) -> None:
    before = review.settled(sheet.character)
    character = creation.with_classes(before, [*before.classes, levels])
    settle_choices(sheet, {})
    sheet.record.store(character_fields(_with_hp(sheet, before.classes, character)))
    add_traits(sheet.row, ClassRow, [levels])
    _after_classes(scene, sheet)


def edit_class(
    scene: Scene,
    sheet: Sheet,
    old: ClassLevel,
    edits: Mapping[str, Any],
    *,
    chosen_now: bool = False,
) -> None:
    """A subclass adds its HP if it is `chosen_now`. One that is named late had them already."""
    new = old
    values = dict(edits)
    known = find_class(values.get("name", ""))
    if known:
        del values["name"]
        if known is not find_class(old.name):
            new = replace(known.at(old.level), id=old.id, hit_dice_spent=old.hit_dice_spent)
    new = replace(new, **values)
    before = review.settled(sheet.character)

    def classes_with(levels: ClassLevel) -> tuple[ClassLevel, ...]:
        return tuple(levels if each is old else each for each in before.classes)

    def with_class(levels: ClassLevel) -> Character:
        taught = creation.with_classes(before, classes_with(levels))
        # A class that gets a homebrew name keeps what it has taught.
        return replace(before, classes=taught.classes) if "name" in values else taught

    character = with_class(new)
    if new.subclass != old.subclass and not chosen_now:
        unnamed = with_class(replace(new, subclass=old.subclass))
        character = _with_same_hp(scene, sheet, unnamed, character)
    if new.level > old.level:
        settle_choices(sheet, {})
    character = _with_hp(sheet, classes_with(replace(new, level=old.level)), character)
    _save(scene, sheet, character, keep_options="name" in values)


def remove_class(scene: Scene, sheet: Sheet, old: ClassLevel) -> None:
    others = [each for each in sheet.character.classes if each is not old]
    character = creation.with_classes(sheet.character, others)
    ClassRow.objects.filter(pk=old.id).delete()
    _forget_spells(scene, sheet, old)
    _save(scene, sheet, _with_hp(sheet, sheet.character.classes, character))


def _forget_spells(scene: Scene, sheet: Sheet, levels: ClassLevel) -> None:
    """Those learned for the class. One that the player has made up or written on stays."""
    learned = [known for known in book_of(sheet.id) if known.class_name == levels.name]
    plain = (known for known in learned if not known.notes and known.effects is None)
    if lost := [known for known in plain if known.spell == spells.find(known.spell.key)]:
        SpellRow.objects.filter(pk__in=[known.id for known in lost]).delete()
        labels = [known.spell.label for known in lost]
        scene.say(Phrase("spells.forgotten", name=sheet.label, spell=labels), sheet.id)


def _with_hp(sheet: Sheet, before: Sequence[ClassLevel], after: Character) -> Character:
    """A roll for a level that is taken back is forgotten with it."""
    rolled, con_mod = sheet.record.rolled_hp, sheet.derived.modifiers[Ability.CON]
    kept = {level_name(replace(c, level=at + 1)) for c in after.classes for at in range(c.level)}
    sheet.record.store({"rolled_hp": {name: n for name, n in rolled.items() if name in kept}})
    return creation.with_hp_of_levels(before, after, con_mod, rolled)


def _save(scene: Scene, sheet: Sheet, after: Character, *, keep_options: bool = False) -> None:
    save_character(scene, sheet, after)
    if not keep_options and (gone := options.lapsed(sheet.character, after)):
        FeatureRow.objects.filter(pk__in=[each.id for each in gone]).delete()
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
    say_all(scene, before, comparison.changes(before.derived, after.derived))


def tell_all_that_follows(scene: Scene, before: Sheet) -> None:
    """After a change of species or class: the numbers, then what is gained and lost."""
    after = settle_sheet(scene, before.id)
    say_all(scene, before, comparison.changes(before.derived, after.derived))
    say_all(scene, before, gains_and_losses(before.derived, after.derived))
