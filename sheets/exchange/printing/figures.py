"""What the printed pages show of a character."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from django.utils.translation import gettext as _

from rules import checks, defense, supplies
from rules.abilities import ability_label
from rules.attacks import attacks_of
from rules.character import Ability, Training
from rules.classes import class_label
from rules.damage import armor_expertise
from rules.dying import DECIDING_TALLY
from rules.exhaustion import DEADLY_LEVEL
from rules.features import counters_of
from rules.inventory import FREE_STORAGE, RATION_BOX, bulk_as_carried
from rules.phrases import Phrase, Value
from rules.senses import in_daylight, senses_of
from rules.skills import PASSIVE_SKILLS
from rules.slot_grid import slot_grid
from rules.species import species_label
from rules.spells import KnownSpell, level_label
from rules.subclasses import subclass_label
from rules.things import Kind, Thing, walk
from rules.wearing import MOST_ATTUNED
from sheets.character.abilities.forms import LISTS, skills_in_order
from sheets.combat.spells.book import spells_of
from sheets.combat.spells.concentration import held_by
from sheets.core.chips import chips_on
from sheets.core.holdings import Party, Sheet
from sheets.core.summaries import line_of
from sheets.exchange.printing import workings
from sheets.exchange.printing.grid import draw_grid
from sheets.models.spells import Concentration

Context = dict[str, Any]

# What the first page has room for; longer notes share it and are cut short.
LETTERS_FOR_FEATURES = 1200
# With more features, things and spells than this, the type gets smaller.
ROOMY_LINES = 60
_LISTED_LOAD = ("carried.gear", "carried.armor")


def at_a_glance(party: Party, sheet: Sheet, held: Concentration | None) -> Context:
    derived, character = in_daylight(sheet.derived), sheet.character
    return {
        "line": line_of(party, sheet, held),
        "derived": derived,
        "species": species_label(character.species),
        "classes": [
            (class_label(each.name), each.level, each.subclass and subclass_label(each))
            for each in character.classes
        ],
        "defense": defense.defense_roll(derived),
        "senses": _senses(sheet),
        "lights": workings.of_lights(derived),
        "attuned_to": [each.label for each in walk(sheet.things) if each.attuned],
        "passives": [
            (skill.label, checks.passive_score(derived, skill).value) for skill in PASSIVE_SKILLS
        ],
        "abilities": [
            {
                "label": ability_label(ability),
                "score": derived.scores[ability].value,
                "modifier": derived.modifiers[ability],
                "save": checks.saving_throw(derived, ability),
                "trained": ability in character.saves,
            }
            for ability in Ability
        ],
    }


def whole_sheet(party: Party, sheet: Sheet) -> Context:
    derived, character, held = sheet.derived, sheet.character, held_by(sheet)
    features = workings.of_features(derived)
    grid = slot_grid(sheet.things, sheet.carrying, free_storage=True, burden=sheet.burden)
    gear = [thing for thing in sheet.things if thing.kind not in FREE_STORAGE]
    spells = _spells(sheet)
    lines = len(features) + len([*walk(gear)]) + sum(len(known) for _level, known in spells)
    return at_a_glance(party, sheet, held) | {
        "record": sheet.record,
        "initiative": checks.initiative(derived).bonus.value,
        "expertise": armor_expertise(derived),
        "skills": [
            {
                "label": skill.label,
                "ability": ability_label(skill.ability),
                "training": character.skills.get(skill, Training.NONE),
                "bonus": checks.skill_check(derived, skill).bonus.value,
            }
            for skill in skills_in_order()
        ],
        "attacks": attacks_of(derived),
        "casters": [(each, defense.saving_attack(derived, each.dc)) for each in derived.casters],
        "counters": counters_of(derived),
        "features": features,
        "room_for_a_note": LETTERS_FOR_FEATURES
        // max(1, sum(bool(each.notes) for each in features)),
        "effects": list(workings.of_effects(derived, chips_on(sheet, held))),
        "magic": workings.of_magic_items(sheet.things),
        "about": _about(sheet),
        "grid": grid,
        "cells": draw_grid(grid),
        "misfits": sheet.misfits,
        "gear": list(_listed(sorted(gear, key=lambda t: (not t.worn, bool(t.contents))), 0)),
        "other_load": _other_load(sheet),
        "rations": supplies.loose_rations(sheet.things),
        "purse": [t for t in sheet.things if t.kind == Kind.COIN],
        "spells": spells,
        "crowded": lines > ROOMY_LINES,
        "sizes": {
            "attunement": MOST_ATTUNED,
            "box": RATION_BOX,
            "skin": supplies.SKIN_DRINKS,
            "exhaustion": DEADLY_LEVEL,
            "tally": DECIDING_TALLY,
        },
    }


def _senses(sheet: Sheet) -> list[Phrase]:
    return [each.label for each in senses_of(sheet.character, sheet.derived.effects)]


def _about(sheet: Sheet) -> list[tuple[str, Value]]:
    record = sheet.record
    parts: list[tuple[str, Value]] = [
        (str(label), [str(dict(choices).get(each, each)) for each in getattr(record, name)])
        for name, (label, choices) in LISTS.items()
    ]
    parts += [
        (_("Senses"), _senses(sheet)),
        (_("Languages"), record.languages),
        (_("Tools and other proficiencies"), record.other_proficiencies),
        (_("Appearance"), record.appearance),
        (_("Traits, ideals, bonds and flaws"), record.traits),
        (_("Shared notes"), record.notes),
    ]
    return [(label, value) for label, value in parts if value]


def _listed(things: Sequence[Thing], depth: int) -> Iterator[tuple[Thing, int, range]]:
    """Flat, so that a full bag can run on into the next column."""
    for thing in things:
        yield thing, bulk_as_carried(thing), range(depth)
        yield from _listed(thing.contents, depth + 1)


def _other_load(sheet: Sheet) -> list[tuple[Phrase, int]]:
    """With it, the list of gear adds up to the load."""
    reasons = sheet.carrying.used.reasons
    return [(each.why, each.amount) for each in reasons if each.why.code not in _LISTED_LOAD]


def _spells(sheet: Sheet) -> list[tuple[Phrase, list[tuple[KnownSpell, workings.Entry]]]]:
    return [
        (level_label(level), [(known, workings.of_spell(known, sheet.derived)) for known in run])
        for level, run in groupby(spells_of(sheet.id), lambda known: known.spell.level)
    ]
