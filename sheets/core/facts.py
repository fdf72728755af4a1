"""Rows as the types of `rules`, and back."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, fields
from functools import lru_cache
from operator import itemgetter
from typing import Any

from rules.catalogue import german_today
from rules.character import (
    Ability,
    AdjustBy,
    Adjustment,
    Casting,
    Character,
    ClassLevel,
    CustomAttack,
    Feature,
    Life,
    RestKind,
    Training,
    Vitals,
)
from rules.effects.model import Effect, Running
from rules.effects.reading import as_data, effect_from, effects_from
from rules.sizes import Size
from rules.things import Armor, ArmorKind, Boon, ItemSpell, Kind, Thing, Weapon
from sheets.models import CharacterRow

Fields = Mapping[str, Any]


def _names(kind: Any, *but: str) -> tuple[str, ...]:
    return tuple(field.name for field in fields(kind) if field.name not in but)


_THING = _names(Thing, "id", "kind", "armor", "weapon", "boons", "contents", "effects", "spells")
_AS_STORED = tuple(name for name in _THING if name != "name_de")
_stored_values = itemgetter(*_AS_STORED)
_VITALS = _names(Vitals, "life")
_SETS = (
    *("armor_training", "weapon_training", "conditions"),
    *("resistances", "vulnerabilities", "immunities"),
)
_PLAIN = (
    *("species", "speed", "base_hp", "natural_armor", "crit_from", "pact_slots_used", "water"),
    *("tough", "durable", "powerful_build", "heavy_armor_master"),
    *("species_darkvision", "other_darkvision", "reviewed"),
)


def stored_effects(data: Any) -> tuple[Effect, ...] | None:
    return None if data is None else effects_from(data)


def effects_field(effects: Iterable[Effect] | None) -> list[dict[str, Any]] | None:
    return None if effects is None else list(map(as_data, effects))


def running_from(row: Fields) -> Running:
    plain = (row[name] for name in ("seconds_left", "id", "concentration", "caster_id"))
    return Running(_effect_in(json.dumps(row["effect"])), *plain)


@lru_cache(maxsize=256)
def _effect_in(text: str) -> Effect:
    """One spell runs on many, and its row changes with every round."""
    return effect_from(json.loads(text))


def thing_from(row: Fields, contents: tuple[Thing, ...] = ()) -> Thing:
    armor, weapon = row["armor"], row["weapon"]
    # As unpickling does: a frozen class takes four times as long to set its fields one by one.
    thing = Thing.__new__(Thing)
    vars(thing).update(
        zip(_AS_STORED, _stored_values(row), strict=True),
        name_de=german_today(row["key"], row["name_de"]),
        id=row["id"],
        kind=Kind(row["kind"]),
        armor=_armor_from(armor) if armor else None,
        weapon=Weapon(**{**weapon, "properties": tuple(weapon["properties"])}) if weapon else None,
        boons=tuple(Boon(**boon) for boon in row["boons"] or ()),
        spells=tuple(ItemSpell(**each) for each in row["spells"] or ()),
        contents=contents,
        effects=stored_effects(row["effects"]),
    )
    return thing


def _armor_from(data: Fields) -> Armor:
    typed: Fields = {
        **data,
        "kind": ArmorKind(data["kind"]),
        "size": Size(data["size"]),
        "natural_size": Size(data["natural_size"]),
    }
    return Armor(**typed)


def item_fields(thing: Thing) -> dict[str, Any]:
    weapon = thing.weapon
    return {
        **{name: getattr(thing, name) for name in _THING},
        "kind": thing.kind.value,
        "armor": asdict(thing.armor) if thing.armor else None,
        "weapon": {**asdict(weapon), "properties": list(weapon.properties)} if weapon else None,
        "boons": [asdict(boon) for boon in thing.boons] or None,
        "effects": effects_field(thing.effects),
        "spells": [asdict(each) for each in thing.spells] or None,
    }


def character_from(
    name: str,
    row: CharacterRow,
    classes: Iterable[Fields],
    adjustments: Iterable[Fields],
    features: Iterable[Fields],
    attacks: Iterable[Fields],
    running: Iterable[Fields] = (),
) -> Character:
    """Without its things."""
    plain: dict[str, Any] = {field: getattr(row, field) for field in _PLAIN}
    plain |= {field: frozenset(getattr(row, field)) for field in _SETS}
    return Character(
        **plain,
        name=name,
        size=Size(row.size),
        scores={ability: getattr(row, f"score_{ability}") for ability in Ability},
        vitals=Vitals(**{field: getattr(row, field) for field in _VITALS}, life=Life(row.life)),
        saves=frozenset(map(Ability, row.saves)),
        skills={skill: Training(training) for skill, training in row.skills.items()},
        unarmored_ability=Ability(row.unarmored_ability) if row.unarmored_ability else None,
        slots_used={int(level): used for level, used in row.slots_used.items()},
        slots_made={int(level): count for level, count in row.slots_made.items()},
        classes=_built(ClassLevel, classes, casting=Casting, spell_ability=Ability),
        adjustments=_built(Adjustment, adjustments, effect=AdjustBy),
        features=_built(Feature, features, restored_by=RestKind, effects=effects_from),
        attacks=_built(CustomAttack, attacks, ability=Ability),
        running=tuple(map(running_from, running)),
    )


def _built(kind: Any, rows: Iterable[Fields], **readers: Any) -> tuple[Any, ...]:
    names = _names(kind, *readers)
    return tuple(
        kind(
            **{name: row[name] for name in names if name in row},
            **{
                name: None if row[name] in ("", None) else read(row[name])
                for name, read in readers.items()
            },
        )
        for row in rows
    )


def vitals_fields(vitals: Vitals) -> dict[str, Any]:
    return {**{name: getattr(vitals, name) for name in _VITALS}, "life": vitals.life.value}


def character_fields(character: Character) -> dict[str, Any]:
    return {
        **{name: getattr(character, name) for name in _PLAIN},
        **{name: sorted(map(str, getattr(character, name))) for name in (*_SETS, "saves")},
        **{f"score_{ability}": score for ability, score in character.scores.items()},
        **vitals_fields(character.vitals),
        "size": character.size.value,
        "skills": {str(skill): str(training) for skill, training in character.skills.items()},
        "unarmored_ability": character.unarmored_ability or "",
        "slots_made": {str(level): count for level, count in character.slots_made.items()},
        "slots_used": {str(level): used for level, used in character.slots_used.items() if used},
    }


def trait_fields(trait: Any, names: Sequence[str]) -> dict[str, Any]:
    """A class, adjustment, feature or attack, for a table with these columns."""
    values = {name: getattr(trait, name) for name in _names(trait, "id") if name in names}
    if "effects" in values:
        values["effects"] = effects_field(values["effects"])
    # A choice that is not made is stored as an empty text.
    return {
        k: "" if v is None and k not in ("maximum", "effects") else v for k, v in values.items()
    }
