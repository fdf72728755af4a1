"""What spells, features, items and conditions do, in brief. A file is read at its first use."""

from dataclasses import dataclass
from functools import cache, lru_cache

from rules import magic_items, spells
from rules.magic_items import Build
from rules.measures import measure
from rules.phrases import Phrase, named
from rules.spells import Spell
from rules.tables import rows
from rules.things import Thing

_TOLD_FIGURES = ("level", "attack", "save", "on_save", "effect", "dice", "more")


@dataclass(frozen=True)
class SpellSummary:
    text: Phrase
    area: Phrase | None
    kept_cp: int  # the worth of the material that the caster keeps
    used_cp: int  # and of what each casting uses up
    changed: bool  # a player has changed figures that the text tells


@dataclass(frozen=True)
class Summary:
    text: Phrase
    figures: tuple[Phrase, ...]  # the action that it takes and its area, where it has them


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


def of_feature(key: str) -> Summary | None:
    return _summary(_table("features").get(key))


def action_of_feature(key: str) -> str:
    """As a casting time is written, or blank."""
    return _table("features").get(key, {}).get("action", "")


def keys_of(thing: Thing) -> tuple[str, ...]:
    """Under which a text about it may stand, the most telling first."""
    item = magic_items.of(thing)
    if item is None:
        return (thing.key,)
    # A potion of healing is a line of the gear too, but a magic net has no plain net's text.
    listed = (thing.key,) if item.build == Build.LISTED else ()
    return tuple(filter(None, (*listed, item.key, item.parent)))


def of_item(*keys: str) -> Summary | None:
    return _summary(_item_row(keys))


@lru_cache(maxsize=1024)
def action_of_item(*keys: str) -> str:
    return (_item_row(keys) or {}).get("action", "")


def of_condition(key: str) -> Phrase:
    return _text(_table("conditions")[key])


def of_properties(keys: tuple[str, ...]) -> list[tuple[Phrase, Phrase]]:
    """The label and text of each weapon property. An imported file may name unknown ones."""
    known = _table("properties")
    return [(Phrase(f"property.{key}"), _text(known[key])) for key in keys if key in known]


@cache
def _table(name: str) -> dict[str, dict[str, str]]:
    return {row["key"]: row for row in rows(f"summaries/{name}")}


def _item_row(keys: tuple[str, ...]) -> dict[str, str] | None:
    found = (_table(name).get(key) for key in keys for name in ("gear", "magic_items"))
    return next(filter(None, found), None)


def _summary(row: dict[str, str] | None) -> Summary | None:
    if row is None:
        return None
    action = measure(row["action"]) if row["action"] else None
    return Summary(_text(row), tuple(filter(None, (action, _area(row["area"])))))


def _text(row: dict[str, str]) -> Phrase:
    return named(row["text"], row["text_de"])


def _area(text: str) -> Phrase | None:
    """From a shape and its one or two lengths in feet, such as "line 100x5"."""
    if not text:
        return None
    shape, lengths = text.split()
    return Phrase(f"area.{shape}", **dict(zip(("a", "b"), lengths.split("x"), strict=False)))
