"""What spells, conditions and weapon properties do, in brief. A file is read at its first use."""

from dataclasses import dataclass
from functools import cache

from rules import spells
from rules.phrases import Phrase, named
from rules.spells import Spell
from rules.tables import rows

_TOLD_FIGURES = ("level", "attack", "save", "on_save", "effect", "dice", "more")


@dataclass(frozen=True)
class SpellSummary:
    text: Phrase
    area: Phrase | None
    kept_cp: int  # the worth of the material that the caster keeps
    used_cp: int  # and of what each casting uses up
    changed: bool  # a player has changed figures that the text tells


def of_spell(spell: Spell) -> SpellSummary | None:
    row, listed = _table("spells").get(spell.key), spells.find(spell.key)
    if row is None:
        return None
    return SpellSummary(
        _text(row),
        _area(row["area"]),
        kept_cp=100 * int(row["gp_kept"] or 0),
        used_cp=100 * int(row["gp_used"] or 0),
        changed=any(getattr(spell, name) != getattr(listed, name) for name in _TOLD_FIGURES),
    )


def of_condition(key: str) -> Phrase:
    return _text(_table("conditions")[key])


def of_properties(keys: tuple[str, ...]) -> list[tuple[Phrase, Phrase]]:
    """The label and text of each weapon property. An imported file may name unknown ones."""
    known = _table("properties")
    return [(Phrase(f"property.{key}"), _text(known[key])) for key in keys if key in known]


@cache
def _table(name: str) -> dict[str, dict[str, str]]:
    return {row["key"]: row for row in rows(f"summaries/{name}")}


def _text(row: dict[str, str]) -> Phrase:
    return named(row["text"], row["text_de"])


def _area(text: str) -> Phrase | None:
    """From a shape and its one or two lengths in feet, such as "line 100x5"."""
    if not text:
        return None
    shape, lengths = text.split()
    return Phrase(f"area.{shape}", **dict(zip(("a", "b"), lengths.split("x"), strict=False)))
