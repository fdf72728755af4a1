from collections.abc import Iterable, Iterator
from typing import Any

from django.core.management.base import CommandParser

from campaigns import journal
from campaigns.wording import word
from rules import catalogue
from rules.attacks import attacks_of
from rules.character import Ability
from rules.coins import all_coins
from rules.derive import Derived
from rules.dice import MINUS
from rules.inventory import format_bulk
from rules.sizes import Size
from rules.skills import Skill
from rules.things import Kind, Thing
from sheets.core import listing
from sheets.exchange.exports.limits import MOST_BYTES_IN_PLAY
from sheets.exchange.imports.characters.actions import import_character
from sheets.exchange.imports.characters.features import counters_in
from sheets.exchange.imports.characters.figures import numbers_of
from sheets.exchange.imports.characters.files import Review, review_character
from sheets.exchange.imports.commands import ImportCommand


class Command(ImportCommand):
    most_bytes = MOST_BYTES_IN_PLAY
    help = "Import a character from Foundry VTT, D&D Beyond or Haversack. It belongs to the GM."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--size", choices=list(map(str, Size)), help="if the file has none")
        parser.add_argument("--pack", action="store_true", help="move what is too heavy to others")

    def run(self, raw: bytes, campaign_id: str | None, options: dict[str, Any]) -> None:
        standard = {entry.key: entry for entry in catalogue.entries()}
        entries = listing.entries_of(campaign_id) if campaign_id else standard
        review = review_character(raw, entries, Size(options["size"]) if options["size"] else None)
        if campaign_id is None or options["dry_run"]:
            self.print_json(_summary(review))
            return
        holder = journal.write(
            campaign_id,
            "imports.save_character",
            lambda s: import_character(s, review.parcel, pack=options["pack"]),
        )
        for remark in review.remarks:
            self.stdout.write(word(remark))
        self.stdout.write(f"Imported {holder.name}.")


def _summary(review: Review) -> dict[str, Any]:
    derived = review.derived
    character, carrying = derived.character, derived.carrying
    return {
        "name": character.name,
        "species": character.species,
        "size": character.size,
        "abilities": {ability: score.value for ability, score in derived.scores.items()},
        "classes": {each.name: each.level for each in character.classes},
        "hp": character.vitals.hp,
        "max_hp": derived.max_hp.value,
        "exhaustion": character.vitals.exhaustion,
        "ac": derived.ac.value,
        "speed": derived.speed.value,
        "slots_limit": carrying.limit.value if carrying.limit else None,
        "slots_used": format_bulk(carrying.used.value),
        "coins": all_coins(character.things),
        "items": list(_items(character.things, None)),
        "features": [feature.name for feature in character.features],
        **_in_play(derived),
        "spells": [{"name": spell.name, "key": spell.key or None} for spell in review.spells],
        "warnings": [word(remark) for remark in review.remarks],
    }


def _in_play(derived: Derived) -> dict[str, Any]:
    numbers, pact = numbers_of(derived), derived.pact_slots
    highest = max((slots.level for slots in derived.spell_slots), default=0)
    return {
        "initiative": numbers["initiative"],
        "saves": {ability: numbers[f"save.{ability}"] for ability in Ability},
        "skills": {skill: numbers[f"skill.{skill}"] for skill in Skill},
        "spell_slots": [numbers[f"spell_slots.{level}"] for level in range(1, highest + 1)],
        "pact_slots": pact and {"level": pact.level, "maximum": pact.maximum},
        "counters": [
            {
                "name": word(each.label),
                "left": each.left,
                "maximum": each.maximum,
                "restored_by": each.restored_by,
            }
            for each in counters_in(derived)
        ],
        "attacks": [
            {
                "name": word(each.label),
                "bonus": each.test.bonus.value,
                "damage": each.damage and str(each.damage).replace(MINUS, "-"),
            }
            for each in attacks_of(derived)
        ],
    }


def _items(things: Iterable[Thing], container: str | None) -> Iterator[dict[str, Any]]:
    for thing in things:
        if thing.kind != Kind.COIN:
            yield {
                "name": thing.name,
                "quantity": thing.quantity,
                "bulk": format_bulk(thing.bulk),
                "container": container,
                "die": thing.die or None,
                "worn": thing.worn,
            }
        yield from _items(thing.contents, thing.name)
