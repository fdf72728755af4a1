"""A character's spells: rows as the types of `rules`, and back."""

from dataclasses import fields, replace
from functools import lru_cache
from typing import Any

from campaigns.access import Need
from campaigns.db.rows import Raw, table_of
from campaigns.scene import Seat
from rules import item_spells, spells
from rules.phrases import Refusal
from rules.spells import KnownSpell, Spell
from sheets.core.facts import effects_field, stored_effects
from sheets.core.holdings import REMEMBERED_HOLDERS, Party, Sheet
from sheets.core.loader import load_party
from sheets.models.spells import SpellRow

FIGURES = tuple(
    field.name
    for field in fields(Spell)
    if field.name not in ("name", "name_de", "level", "key", "classes")
)


def spells_of(holder_id: str) -> list[KnownSpell]:
    """By level. The caller has authorised the holder."""
    return list(book_of(holder_id))


def book_of(holder_id: str) -> tuple[KnownSpell, ...]:
    """The same object for as long as the rows are the same."""
    return _book(tuple(table_of(SpellRow).where("holder_id", holder_id)))


def book_at_a_roll(sheet: Sheet) -> tuple[KnownSpell, ...]:
    """Read once for all the rolls of a tap."""
    return _book(tuple(table_of(SpellRow).about(sheet.row.campaign_id, [sheet.id])[sheet.id]))


@lru_cache(maxsize=REMEMBERED_HOLDERS)
def _book(raws: tuple[Raw, ...]) -> tuple[KnownSpell, ...]:
    rows = map(table_of(SpellRow).instance, raws)
    return tuple(map(known_from, sorted(rows, key=lambda row: (row.level, row.position, row.id))))


def known_spell(holder_id: str, spell_id: str) -> KnownSpell:
    for known in spells_of(holder_id):
        if known.id == spell_id:
            return known
    raise Refusal("access.gone")


def castable(sheet: Sheet, spell_id: str) -> KnownSpell:
    """The spell with this id, from the spellbook or from an item."""
    of_items = (each for each in item_spells.usable(sheet.derived) if each.id == spell_id)
    return next(of_items, None) or known_spell(sheet.id, spell_id)


def known_from(row: SpellRow) -> KnownSpell:
    listed = spells.find(row.key) or Spell(row.name)
    figures = {name: value for name, value in row.figures.items() if name in FIGURES}
    name_de = listed.name_de if row.name == listed.name else ""
    spell = replace(listed, **figures, name=row.name, name_de=name_de, level=row.level)
    return KnownSpell(
        spell,
        row.class_name,
        row.prepared,
        row.notes,
        row.id,
        stored_effects(row.effects),
        row.granted,
    )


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
        "effects": effects_field(known.effects),
    }


def open_spell(seat: Seat, holder_id: str, spell_id: str) -> tuple[Party, Sheet, KnownSpell]:
    party = load_party(seat.campaign)
    return party, party.sheet(seat, holder_id, Need.EDIT), known_spell(holder_id, spell_id)


def open_castable(seat: Seat, holder_id: str, spell_id: str) -> tuple[Party, Sheet, KnownSpell]:
    party = load_party(seat.campaign)
    sheet = party.sheet(seat, holder_id, Need.EDIT)
    return party, sheet, castable(sheet, spell_id)
