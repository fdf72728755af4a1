"""The things that can be bought or found, in both languages."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache, cached_property

from rules import enchanting, magic_items, spells
from rules.armor import made_for
from rules.inventory import parse_bulk
from rules.magic_items import Build, MagicItem
from rules.phrases import Phrase, Refusal
from rules.resource_dice import FULL_STACK
from rules.search import fold, may_match, ranked
from rules.sizes import Size
from rules.tables import listed, rows
from rules.things import Armor, ArmorKind, Kind, Thing, Weapon

RATIONS = "rations"
WATERSKIN = "waterskin"
HEALERS_KIT = "healers-kit"


class Category(StrEnum):
    WEAPON = "weapon"
    AMMUNITION = "ammunition"
    ARMOR = "armor"
    PACK = "pack"
    GEAR = "gear"
    CONTAINER = "container"
    SUPPLIES = "supplies"
    ATTIRE = "attire"
    TOOL = "tool"
    INSTRUMENT = "instrument"
    ARCANE_FOCUS = "arcane_focus"
    DRUIDIC_FOCUS = "druidic_focus"
    HOLY_SYMBOL = "holy_symbol"
    TACK = "tack"
    MAGIC = "magic"
    COIN = "coin"
    VALUABLE = "valuable"

    @property
    def label(self) -> Phrase:
        return Phrase(f"category.{self}")


# Typing a category finds its entries, whichever language the page is in.
_KEYWORDS = {
    Category.WEAPON: "weapons Waffen",
    Category.AMMUNITION: "ammunition ammo Munition",
    Category.ARMOR: "armor armour Rüstungen",
    Category.PACK: "packs Pakete",
    Category.CONTAINER: "containers Behälter",
    Category.SUPPLIES: "supplies Vorräte",
    Category.ATTIRE: "clothes clothing Kleidung",
    Category.TOOL: "tools Werkzeuge",
    Category.INSTRUMENT: "musical instruments Musikinstrumente",
    Category.ARCANE_FOCUS: "arcane focus arkaner Fokus",
    Category.DRUIDIC_FOCUS: "druidic focus Druidenfokus",
    Category.HOLY_SYMBOL: "holy symbol heiliges Symbol",
    Category.TACK: "mounts Reittiere",
    Category.MAGIC: "magical magisch Magie",
    Category.COIN: "money Geld",
    Category.VALUABLE: "valuables treasure gems trade goods Wertsachen Schätze Handelswaren",
}
# Words that several entries share, which an alias may not be. By the key, without its number.
_ALSO_FOUND_BY = {
    "grappling-hook": "Kletterhaken",
    "gem": (
        "jewels ruby rubies emeralds sapphires amethysts opals topaz garnets jade onyx amber "
        "Juwelen Rubine Smaragde Saphire Amethyste Opale Topase Granate Bernsteine"
    ),
}


@dataclass(frozen=True)
class Entry:
    """One line of the catalogue. A pack is never held itself: `rules.packs` unpacks its parts."""

    thing: Thing
    category: Category
    aliases: tuple[str, ...] = ()
    parts: tuple[Thing, ...] = ()
    own_key: str = ""  # where its thing has the key of what it is made from
    generic: bool = False  # a magic item whose kind, base or spell is still to be chosen

    @property
    def key(self) -> str:
        return self.own_key or self.thing.key

    @property
    def label(self) -> Phrase:
        return self.thing.label

    @property
    def kind(self) -> Phrase:
        """A magic item's rarity, or else the category."""
        item = magic_items.of(self.thing) if self.category == Category.MAGIC else None
        return item.rarity.label if item else self.category.label

    @property
    def names(self) -> tuple[str, ...]:
        return (self.thing.name, self.thing.name_de, *self.aliases)

    @property
    def keywords(self) -> tuple[str, ...]:
        kind = self.key.rstrip("-0123456789")
        return (_KEYWORDS.get(self.category, ""), _ALSO_FOUND_BY.get(kind, ""))

    @cached_property
    def words(self) -> str:
        """All that finds it, folded."""
        return " ".join(map(fold, (*self.names, *self.keywords)))


@cache
def entries() -> tuple[Entry, ...]:
    """With one for each magic item. The start of the server needs only `mundane`."""
    unlisted = (item for item in magic_items.all_items() if item.build != Build.LISTED)
    single = (item for item in unlisted if item.key not in _mundane_by_key())
    return (*mundane(), *map(_magic, single))


@cache
def variations() -> tuple[Entry, ...]:
    """Each generic magic item with each base or spell that it can have."""
    return tuple(entry for item in magic_items.all_items() for entry in _variations_of(item))


@cache
def mundane() -> tuple[Entry, ...]:
    """What a town sells, and the few magic things that every table meets."""
    single = [*map(_weapon, rows("weapons")), *map(_armor, rows("armor"))]
    single += map(_gear, rows("gear"))
    things = {entry.key: entry.thing for entry in single}
    return (*single, *(_pack(row, things) for row in rows("packs")))


def find(key: str) -> Entry | None:
    if not key or key in _mundane_by_key():
        return _mundane_by_key().get(key)
    if item := magic_items.find(key):
        return _by_key()[item.bases[0] if item.build == Build.LISTED else key]
    return _variations_by_key().get(key) if magic_items.find(key.partition(":")[0]) else None


def require(key: str) -> Entry:
    entry = find(key)
    if entry is None:
        raise Refusal("catalogue.unknown")
    return entry


def search(query: str, among: Iterable[Entry] | None = None) -> list[Entry]:
    """Best match first. `among` replaces the catalogue with a campaign's own list."""
    passes = may_match(query)
    return ranked(
        query,
        [entry for entry in (entries() if among is None else among) if passes(entry.words)],
        names=lambda entry: entry.names,
        keywords=lambda entry: entry.keywords,
    )


def make(key: str, size: Size = Size.MEDIUM, quantity: int = 1) -> Thing:
    """A new thing for a creature of this size. `stacks.separate` parts what cannot stack."""
    entry = require(key)
    if entry.parts:
        raise Refusal("catalogue.is_pack", name=entry.label)
    return replace(made_for(entry.thing, size), quantity=quantity)


def enchantments_for(thing: Thing) -> list[MagicItem]:
    """A table may put a sword's magic on any weapon, and a breastplate's on any armor."""
    if not enchanting.may_be_enchanted(thing):
        return []
    group = enchanting.group_of(thing)
    made = (item for item in magic_items.all_items() if item.build == Build.MADE)
    fitting = (item for item in made if enchanting.group_of(_bases(item)[0]) == group)
    return sorted(fitting, key=lambda item: "plus" not in item.traits)


def german_today(key: str, stored: str) -> str:
    """The German name for a stored thing, which may have been made under a former one."""
    entry = _mundane_by_key().get(key)
    return entry.thing.name_de if entry and stored in entry.aliases else stored


@cache
def _by_key() -> dict[str, Entry]:
    return {entry.key: entry for entry in entries()}


@cache
def _mundane_by_key() -> dict[str, Entry]:
    return {entry.key: entry for entry in mundane()}


@cache
def _variations_by_key() -> dict[str, Entry]:
    return {entry.key: entry for entry in variations()}


def _magic(item: MagicItem) -> Entry:
    if item.build == Build.MADE and len(item.bases) == 1 and not _is_generic(item):
        thing = enchanting.enchanted(_bases(item)[0], item)
    else:
        thing = enchanting.made(replace(item, bulk=item.bulk or "0"))
    return Entry(thing, Category.MAGIC, item.aliases, own_key=item.key, generic=_is_generic(item))


def _is_generic(item: MagicItem) -> bool:
    open_base = item.build == Build.MADE and (len(_bases(item)) > 1 or "plus" in item.traits)
    return open_base or item.build in (Build.FAMILY, Build.SCROLL)


def _bases(item: MagicItem) -> list[Thing]:
    if item.bases[0] in _mundane_by_key():
        return [_mundane_by_key()[key].thing for key in item.bases]
    return [e.thing for e in mundane() if enchanting.group_of(e.thing) == item.bases[0]]


def _variations_of(item: MagicItem) -> Iterator[Entry]:
    def entry(key: str, thing: Thing, aliases: Iterable[str]) -> Entry:
        return Entry(thing, Category.MAGIC, tuple(aliases), own_key=f"{item.key}:{key}")

    if item.build == Build.SCROLL:
        for spell in (each for each in spells.all_spells() if each.level == item.number("level")):
            former = (f"{item.name_de.split()[0]} {name}" for name in spells.names_of(spell)[2:])
            yield entry(spell.key, enchanting.scroll(item, spell), former)
    elif item.build == Build.MADE and _is_generic(item):
        for base in _bases(item):
            aliases = (f"{alias} {base.name_de}" for alias in item.aliases)
            yield entry(base.key, enchanting.enchanted(base, item), aliases)


def _entry(row: dict[str, str], category: Category, thing: Thing) -> Entry:
    thing = replace(
        thing,
        key=row["key"],
        name_de=row["name_de"],
        cost_cp=_number(row["cost_cp"]),
        die=FULL_STACK if thing.kind == Kind.AMMUNITION else "",
    )
    return Entry(thing, category, listed(row["aliases"]))


def _gear(row: dict[str, str]) -> Entry:
    thing = Thing(
        row["name"],
        kind=Kind(row["kind"]),
        bulk=parse_bulk(row["bulk"]),
        capacity=parse_bulk(row["capacity"]) if row["capacity"] else None,
        magical=bool(row["magical"]),
        uses=_number(row["uses"]),
        max_uses=_number(row["uses"]),
        healing=row["healing"],
    )
    return _entry(row, Category(row["category"]), thing)


def _weapon(row: dict[str, str]) -> Entry:
    weapon = Weapon(
        row["damage"],
        row["damage_type"],
        martial=bool(row["martial"]),
        ranged=bool(row["ranged"]),
        two_handed_damage=row["two_handed_damage"],
        short_range=int(row["short_range"] or 0),
        long_range=int(row["long_range"] or 0),
        properties=tuple(row["properties"].split()),
        ammunition=row["ammunition"],
    )
    # Darts are their own ammunition.
    kind = Kind.AMMUNITION if weapon.ammunition == row["key"] else Kind.WEAPON
    thing = Thing(row["name"], kind=kind, bulk=parse_bulk(row["bulk"]), weapon=weapon)
    return _entry(row, Category.WEAPON, thing)


def _armor(row: dict[str, str]) -> Entry:
    armor = Armor(
        ArmorKind(row["kind"]),
        int(row["ac"]),
        max_dex=_number(row["max_dex"]),
        strength_needed=int(row["strength_needed"] or 0),
        stealth_disadvantage=bool(row["stealth_disadvantage"]),
    )
    thing = made_for(Thing(row["name"], kind=Kind.ARMOR, armor=armor), Size.MEDIUM)
    return _entry(row, Category.ARMOR, thing)


def _pack(row: dict[str, str], things: dict[str, Thing]) -> Entry:
    counts = (part.split(":") for part in row["parts"].split())
    parts = tuple(replace(things[key], quantity=int(count)) for key, count in counts)
    whole = Thing(row["name"], bulk=sum(part.bulk * part.quantity for part in parts))
    return replace(_entry(row, Category.PACK, whole), parts=parts)


def _number(text: str) -> int | None:
    return int(text) if text else None
