"""The SRD's spells as figures, in both languages."""

from collections.abc import Container
from dataclasses import dataclass
from functools import cache
from typing import Any

from rules.effects.model import Effect
from rules.phrases import Phrase, named
from rules.search import fold, ranked
from rules.tables import rows
from rules.things import ItemSpell, Thing

HIGHEST_SPELL_LEVEL = 9
SCHOOLS = (
    *("abjuration", "conjuration", "divination", "enchantment"),
    *("evocation", "illusion", "necromancy", "transmutation"),
)
HEALING = "healing"
DAMAGE = "damage"  # of no type
TEMP_HP = "temp_hp"
SPARE_THE_DYING = "spare-the-dying"
LESSER_RESTORATION = "lesser-restoration"
GREATER_RESTORATION = "greater-restoration"

_NUMBERS = ("level", "every", "beams", "patients")
_FLAGS = ("concentration", "ritual", "light", "adds_modifier")


@dataclass(frozen=True)
class Spell:
    """Every figure is a plain value, so that those a player changes can be stored as they are."""

    name: str
    level: int = 0
    name_de: str = ""
    key: str = ""  # its catalogue entry
    school: str = ""
    casting_time: str = ""
    range: str = ""
    components: str = ""
    duration: str = ""
    concentration: bool = False  # before the light rule
    ritual: bool = False
    light: bool = False  # it sheds light while it lasts
    attack: str = ""  # melee or ranged
    save: str = ""  # the ability that the target saves with
    on_save: str = (
        ""  # the damage that a target takes who resists, or is missed: none, "half" or "full"
    )
    effect: str = ""  # a damage type, HEALING or TEMP_HP
    dice: str = ""
    adds_modifier: bool = False
    more: str = ""  # the dice that each step up adds
    every: int = 1  # slot levels to a step
    beams: int = 0  # beams, rays or darts; each step up adds one
    patients: int = 1  # how many it heals at once
    ability: str = ""  # replaces the class's, as for a spell from a species or a feat
    classes: tuple[str, ...] = ()
    second_type: str = ""  # of the last dice in a sum such as 2d8+4d6

    @property
    def label(self) -> Phrase:
        return named(self.name, self.name_de)

    @property
    def needs_concentration(self) -> bool:
        return self.concentration or (self.light and self.level == 0)

    @property
    def restores(self) -> bool:
        return self.effect in (HEALING, TEMP_HP) and bool(self.dice)

    @property
    def relieves(self) -> bool:
        """Whether it can take a level of exhaustion."""
        return self.key in (LESSER_RESTORATION, GREATER_RESTORATION)

    @property
    def helps(self) -> bool:
        """Whether it is cast on a patient."""
        return self.restores or self.relieves or self.key == SPARE_THE_DYING

    @property
    def harms(self) -> bool:
        return bool(self.dice) and self.effect not in ("", HEALING, TEMP_HP)


@dataclass(frozen=True)
class FromItem:
    thing: Thing
    terms: ItemSpell


@dataclass(frozen=True)
class KnownSpell:
    spell: Spell
    class_name: str = ""  # blank: the first class that has it on its list
    prepared: bool = True
    notes: str = ""
    id: str = ""
    effects: tuple[Effect, ...] | None = None  # None: the catalogue's, by key
    granted: bool = False  # it is in the book only because a feature has brought it
    item: FromItem | None = None  # what casts it and pays for it, in place of a slot

    @property
    def label(self) -> Phrase:
        if self.item is None:
            return self.spell.label
        return Phrase("spell.from_item", spell=self.spell.label, item=self.item.thing.label)

    @property
    def ready(self) -> bool:
        return self.prepared or self.spell.level == 0


@cache
def all_spells() -> tuple[Spell, ...]:
    return tuple(sorted(map(_spell, rows("spells")), key=lambda spell: spell.level))


def find(key: str) -> Spell | None:
    return _by_key().get(key)


def by_name(text: str) -> Spell | None:
    """By any of its names, also after its inventor's, as in "Someone's Tiny Hut"."""
    owner, mark, rest = text.replace("’", "'").partition("'s ")
    known = _by_name()
    return known.get(fold(text)) or (known.get(fold(rest)) if mark and owner else None)


def search(
    query: str, class_name: str = "", level: int | None = None, also: Container[str] = ()
) -> list[Spell]:
    """Best match first. `class_name` is an SRD class's English name; `also` joins its list."""
    among = (
        spell
        for spell in all_spells()
        if level in (None, spell.level)
        and (not class_name or on_list(spell, class_name) or spell.key in also)
    )
    return ranked(query, among, names=names_of)


def names_of(spell: Spell) -> tuple[str, ...]:
    """Every name that finds it, the former ones too."""
    return (spell.name, spell.name_de, *_aliases().get(spell.key, ()))


def on_list(spell: Spell, class_name: str) -> bool:
    return class_name.casefold() in spell.classes


def level_label(level: int) -> Phrase:
    return Phrase("spell.level", level=level) if level else Phrase("spell.cantrip")


@cache
def _by_key() -> dict[str, Spell]:
    return {spell.key: spell for spell in all_spells()}


@cache
def _by_name() -> dict[str, Spell]:
    return {fold(name): spell for spell in all_spells() for name in names_of(spell)}


@cache
def _aliases() -> dict[str, list[str]]:
    return {_key(row): row["aliases"].split(";") for row in rows("spells") if row["aliases"]}


def _key(row: dict[str, str]) -> str:
    return "-".join(row["name"].lower().replace("'", "").replace("/", " ").split())


def _spell(row: dict[str, str]) -> Spell:
    figures: dict[str, Any] = {name: text for name, text in row.items() if text}
    figures.pop("aliases", None)
    figures |= {name: int(row[name]) for name in _NUMBERS if row[name]}
    figures |= {name: bool(row[name]) for name in _FLAGS}
    figures["classes"] = tuple(row["classes"].split())
    return Spell(**figures, key=_key(row))
