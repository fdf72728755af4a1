"""The SRD's magic items as figures. `enchanting` makes things of them."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cache

from rules.classes import find_class
from rules.phrases import Phrase, named
from rules.search import fold
from rules.tables import listed, rows
from rules.things import Thing


class Rarity(StrEnum):
    COMMON = "common"
    UNCOMMON = "uncommon"
    RARE = "rare"
    VERY_RARE = "very_rare"
    LEGENDARY = "legendary"
    ARTIFACT = "artifact"
    VARIES = "varies"

    @property
    def label(self) -> Phrase:
        return Phrase(f"rarity.{self}")


class Build(StrEnum):
    FAMILY = "family"  # only a heading for its variants
    LISTED = "listed"  # its base is a line of the gear
    MADE = "made"  # from one of its bases
    GEAR = "gear"
    ATTIRE = "attire"
    POTION = "potion"
    SCROLL = "scroll"
    ONCE = "once"  # gone after one use


@dataclass(frozen=True)
class MagicItem:
    key: str
    parent: str
    name: str
    name_de: str
    aliases: tuple[str, ...]
    rarity: Rarity
    attunement: tuple[str, ...]  # "yes", or who alone can attune to it
    build: Build
    bases: tuple[str, ...]  # keys of the catalogue, or "any-weapon" and the like
    bulk: str
    charges: int | None  # where the SRD rolls for them, the most
    recharge: str
    spells: tuple[str, ...]  # as "fireball@5:1-3": at level 5, for 1 to 3 charges
    traits: Mapping[str, str]

    @property
    def label(self) -> Phrase:
        return named(self.name, self.name_de)

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name, self.name_de, *self.aliases)

    @property
    def attuners(self) -> list[Phrase]:
        """Who alone can attune to it. The app does not hold anyone to it."""
        named_ones = (each for each in self.attunement if each != "yes")
        return [
            known.label if (known := find_class(each)) else Phrase(f"attuner.{each}")
            for each in named_ones
        ]

    def number(self, trait: str) -> int:
        return int(self.traits.get(trait, 0))


@cache
def all_items() -> tuple[MagicItem, ...]:
    return tuple(map(_item, rows("magic_items")))


def find(key: str) -> MagicItem | None:
    return _by_key().get(key)


def of(thing: Thing) -> MagicItem | None:
    """A thing that was typed in or imported is known by its name, unless it has typed figures."""
    if thing.magic:
        return find(thing.magic)
    if listed := _by_gear_key().get(thing.key):
        return listed
    if thing.boons or thing.effects == () or (thing.weapon and thing.weapon.extra_damage):
        return None
    return _by_name().get(fold(thing.name))


def key_of(thing: Thing) -> str:
    item = of(thing)
    return item.key if item else ""


def has_trait(thing: Thing, trait: str) -> bool:
    item = of(thing)
    return item is not None and trait in item.traits


def is_potion(thing: Thing) -> bool:
    item = of(thing)
    return bool(thing.healing) or (item is not None and item.build == Build.POTION)


def is_single_use(thing: Thing) -> bool:
    """Such a thing works without being held, and its use takes a piece of the stack."""
    item = of(thing)
    return item is not None and item.build in (Build.SCROLL, Build.ONCE)


@cache
def _by_key() -> dict[str, MagicItem]:
    return {item.key: item for item in all_items()}


@cache
def _by_gear_key() -> dict[str, MagicItem]:
    return {item.bases[0]: item for item in all_items() if item.build == Build.LISTED}


@cache
def _by_name() -> dict[str, MagicItem]:
    single = (item for item in all_items() if item.build != Build.FAMILY)
    # The aliases of one with several bases are only halves of names, as "Adamant" is.
    whole = ((item, item.names[:2] if len(item.bases) > 1 else item.names) for item in single)
    return {fold(name): item for item, names in whole for name in names}


def _item(row: dict[str, str]) -> MagicItem:
    return MagicItem(
        row["key"],
        row["parent"],
        row["name"],
        row["name_de"],
        listed(row["aliases"]),
        Rarity(row["rarity"]),
        tuple(row["attunement"].split()),
        Build(row["build"]),
        tuple(row["base"].split()),
        row["bulk"],
        int(row["charges"]) if row["charges"] else None,
        row["recharge"],
        tuple(row["spells"].split()),
        dict(each.partition("=")[::2] for each in row["traits"].split()),
    )
