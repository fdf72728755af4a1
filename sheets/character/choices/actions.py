from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from campaigns.scene import Scene
from rules import beginnings, coins, levelling, stacks
from rules.beginnings import Bundle
from rules.character import Ability, Feature, Training
from rules.classes import find_class
from rules.open_choices import SPECIES_CANTRIP, Choice, Topic, spells_to_choose
from rules.phrases import Phrase, Refusal
from rules.resource_dice import dice_for
from rules.spells import KnownSpell
from rules.spells_known import as_learned
from sheets.character.characters import actions as characters
from sheets.character.characters.actions import settle_choices
from sheets.character.features import choosing
from sheets.combat.spells.actions import learn
from sheets.combat.spells.book import book_of
from sheets.core.holdings import Party, Sheet
from sheets.core.listing import entries_of
from sheets.core.loader import open_sheet
from sheets.core.rolling import roll_expression, say_all
from sheets.core.saving import add_traits, save_character, save_stocks, save_things
from sheets.models import FeatureRow
from sheets.things.inventory.actions import counted, counted_coins, with_entry
from sheets.things.inventory.places import Place


def describe_species(scene: Scene, sheet: Sheet, values: Mapping[str, Any]) -> None:
    code = "choices.darkvision" if values["species_darkvision"] else "choices.no_darkvision"
    scene.say(Phrase(code, name=sheet.label), sheet.id)
    settle_choices(sheet, {Topic.SPECIES: 1})
    sheet.record.store(dict(values))
    characters.tell_changes(scene, sheet)


def take_subclass(scene: Scene, sheet: Sheet, choice: Choice, name: str) -> None:
    levels = next(c for c in sheet.character.classes if find_class(c.name) is find_class(choice.of))
    characters.edit_class(scene, sheet, levels, {"subclass": name}, chosen_now=True)
    characters.tell_all_that_follows(scene, sheet)


def take_features(scene: Scene, sheet: Sheet, names: Sequence[str]) -> None:
    add_traits(sheet.row, FeatureRow, map(Feature, names))
    choosing.follow_up(scene, sheet)


def count_improvement(sheet: Sheet) -> None:
    made = characters.settled_of(sheet).get(Topic.IMPROVEMENT, 0)
    settle_choices(sheet, {Topic.IMPROVEMENT: made + 1})


def raise_scores(scene: Scene, sheet: Sheet, raised: Sequence[Ability]) -> None:
    save_character(scene, sheet, levelling.improved(sheet.character, raised))
    characters.tell_changes(scene, sheet)


def keep_unhurt(scene: Scene, before: Sheet) -> None:
    """Who is at their maximum while they finish their sheet is not left wounded by it."""
    if before.character.vitals.hp == before.derived.max_hp.value:
        after = open_sheet(scene, before.id)
        after.record.store({"hp": after.derived.max_hp.value})


def train(sheet: Sheet, skills: Sequence[str], training: Training) -> None:
    sheet.record.store({"skills": {**sheet.record.skills, **dict.fromkeys(skills, training.value)}})


def take_spells(scene: Scene, sheet: Sheet, choice: Choice, keys: Sequence[str]) -> None:
    book, derived = book_of(sheet.id), sheet.derived
    class_name = "" if choice.key == SPECIES_CANTRIP else choice.of
    new: list[KnownSpell] = []
    for spell in spells_to_choose(derived, book, choice):
        if spell.key in keys:
            new.append(as_learned(derived, [*book, *new], KnownSpell(spell, class_name)))
    learn(sheet.row, new)
    if waiting := [known.spell.label for known in new if not known.prepared]:
        scene.say(Phrase("choices.not_prepared", spells=waiting), sheet.id)


def take_gold(scene: Scene, party: Party, sheet: Sheet) -> None:
    beginning = beginnings.beginning_of(sheet.character.classes[0].name)
    assert beginning
    total, told = roll_expression(scene, "gold", Phrase("choices.gold"), beginning.gold_dice)
    gold = {"gp": total * beginning.gold_times}
    say_all(scene, sheet, (Phrase("item.added", name=sheet.label, item=counted_coins(gold)), *told))
    save_things(scene, party, {sheet.id: coins.receive(sheet.things, gold)}, overrule=True)


def take_equipment(
    scene: Scene, party: Party, sheet: Sheet, bundles: Sequence[Bundle], *, wear: bool
) -> None:
    """However much it weighs: packing is the next thing on the list."""
    parts = [part for bundle in bundles for part in bundle]
    if not parts:
        raise Refusal("choices.none")
    entries, stock = entries_of(scene.campaign.id), sheet.stock
    for key, count in parts:
        entry = entries[key]
        if entry.thing.die and count > 1:
            dice = (replace(entry.thing, die=die) for die in dice_for(count))
            stock = replace(stock, things=stacks.all_added(stock.things, dice))
        else:
            stock = with_entry(stock, Place(sheet), entry, count, sheet.character.size)
    if wear:
        things = beginnings.dressed(stock.things, [key for key, _count in parts])
        stock = replace(stock, things=things)
    items = [counted(entries[key].thing, count) for key, count in parts]
    scene.say(Phrase("item.added", name=sheet.label, item=items), sheet.id)
    save_stocks(scene, party, stock, overrule=True)
