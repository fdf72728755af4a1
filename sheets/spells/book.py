"""A character's spells: rows as the types of `rules`, and back."""

from dataclasses import fields, replace
from typing import Any

from rules import spells
from rules.phrases import Refusal
from rules.spells import KnownSpell, Spell
from sheets.models.spells import SpellRow

FIGURES = tuple(
    field.name
    for field in fields(Spell)
    if field.name not in ("name", "name_de", "level", "key", "classes")
)


def spells_of(holder_id: str) -> list[KnownSpell]:
    """By level. The caller has authorised the holder."""
    rows = SpellRow.objects.filter(holder_id=holder_id).order_by("level", "position", "id")
    return [known_from(row) for row in rows]


def known_spell(holder_id: str, spell_id: str) -> KnownSpell:
    for known in spells_of(holder_id):
        if known.id == spell_id:
            return known
    raise Refusal("access.gone")


def known_from(row: SpellRow) -> KnownSpell:
    listed = spells.find(row.key) or Spell(row.name)
    figures = {name: value for name, value in row.figures.items() if name in FIGURES}
    name_de = listed.name_de if row.name == listed.name else ""
    spell = replace(listed, **figures, name=row.name, name_de=name_de, level=row.level)
    return KnownSpell(spell, row.class_name, row.prepared, row.notes, row.id)


def row_fields(known: KnownSpell) -> dict[str, Any]:
    spell = known.spell
    listed = spells.find(spell.key) or Spell(spell.name)
    figures = {name: getattr(spell, name) for name in FIGURES}
    return {
        "name": spell.name,
        "key": spell.key,
        "level": spell.level,
        "class_name": known.class_name,
        "prepared": known.prepared,
        "figures": {k: v for k, v in figures.items() if v != getattr(listed, k)},
        "notes": known.notes,
    }
