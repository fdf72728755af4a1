from importlib import import_module

from django.apps import AppConfig

from campaigns import wording

# Each of these has `WORDS`: a sentence for each phrase code.
WORD_LISTS = (
    "sheets.words.attacks",
    "sheets.words.character",
    "sheets.words.health",
    "sheets.words.holders",
    "sheets.words.rests",
    "sheets.words.rolls",
    "sheets.words.spells",
    "sheets.words.supplies",
    "sheets.words.things",
    "sheets.character.abilities.words",
    "sheets.character.adjustments.words",
    "sheets.character.biography.words",
    "sheets.character.characters.words",
    "sheets.character.conditions.words",
    "sheets.character.features.words",
    "sheets.character.levelling.words",
    "sheets.combat.attacks.words",
    "sheets.combat.encounters.calls.words",
    "sheets.combat.encounters.words",
    "sheets.combat.rolls.words",
    "sheets.combat.spells.words",
    "sheets.combat.targets.words",
    "sheets.core.explanations.words",
    "sheets.exchange.exports.words",
    "sheets.exchange.imports.words",
    "sheets.table.demo.words",
    "sheets.table.lending.words",
    "sheets.table.party.words",
    "sheets.things.carrying.words",
    "sheets.things.giving.words",
    "sheets.things.inventory.words",
    "sheets.things.item_list.words",
    "sheets.things.loot.words",
    "sheets.things.resources.words",
    "sheets.things.shop.words",
    "sheets.things.stores.words",
    "sheets.things.supplies.words",
    "sheets.vitals.days.words",
    "sheets.vitals.downed.words",
    "sheets.vitals.health.words",
    "sheets.vitals.rests.words",
)


class SheetsConfig(AppConfig):
    name = "sheets"

    def ready(self) -> None:
        wording.learn(*(import_module(name).WORDS for name in WORD_LISTS))
        import_module("sheets.reactions")
        import_module("sheets.pages")
