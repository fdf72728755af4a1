"""What a holder can hold. Bulk is in hundredths, money in copper."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum

from rules.effects.model import Effect
from rules.phrases import Phrase, named, so_many
from rules.sizes import Size


class Kind(StrEnum):
    GEAR = "gear"
    WEAPON = "weapon"
    ARMOR = "armor"
    ATTIRE = "attire"
    AMMUNITION = "ammunition"
    COIN = "coin"
    RATION = "ration"
    WATERSKIN = "waterskin"


class ArmorKind(StrEnum):
    LIGHT = "light"
    MEDIUM = "medium"
    HEAVY = "heavy"
    SHIELD = "shield"


@dataclass(frozen=True)
class Armor:
    kind: ArmorKind
    ac: int
    size: Size = Size.MEDIUM
    natural_size: Size = Size.MEDIUM
    max_dex: int | None = None
    strength_needed: int = 0
    stealth_disadvantage: bool = False


@dataclass(frozen=True)
class Weapon:
    damage: str
    damage_type: str
    martial: bool = False
    ranged: bool = False
    two_handed_damage: str = ""
    short_range: int = 0
    long_range: int = 0
    properties: tuple[str, ...] = ()
    ammunition: str = ""  # the key of the stack it shoots from
    crit_from: int = 20
    extra_damage: str = ""
    extra_damage_type: str = ""
    ability: str = ""  # replaces STR or DEX, as a pact weapon does

    @property
    def training(self) -> str:
        """The proficiency that covers its whole group."""
        return "martial" if self.martial else "simple"


IMPROVISED = Weapon("1d4", "bludgeoning")  # until a made-up weapon is given figures


@dataclass(frozen=True)
class Boon:
    """An adjustment that a thing gives whoever wears it."""

    target: str
    amount: int
    effect: str = "add"


@dataclass(frozen=True)
class ItemSpell:
    """A spell that a thing casts. Where a figure is 0, the spell's or the user's own counts."""

    key: str
    charges: int = 1  # 0: at will
    most: int = 0  # each further charge, up to so many, casts it one level higher
    level: int = 0
    dc: int = 0
    attack: int = 0


@dataclass(frozen=True)
class Thing:
    """One stack. Loose coins and rations on a character are the purse and the ration box."""

    name: str
    name_de: str = ""
    id: str = ""
    key: str = ""  # its catalogue entry; for coins cp, sp, ep, gp or pp
    kind: Kind = Kind.GEAR
    quantity: int = 1
    bulk: int = 0  # of one piece
    cost_cp: int | None = None  # of one piece
    capacity: int | None = None
    magical: bool = False
    worn: bool = False  # or held, for weapons and shields
    needs_attunement: bool = False
    attuned: bool = False
    bonus: int = 0
    uses: int | None = None  # a kit's uses, a waterskin's drinks
    max_uses: int | None = None
    die: str = ""  # a resource die: d20 to d4, "1" or "0"
    healing: str = ""  # the dice that using it up heals
    armor: Armor | None = None
    weapon: Weapon | None = None
    boons: tuple[Boon, ...] = ()
    notes: str = ""
    contents: tuple["Thing", ...] = ()
    effects: tuple[Effect, ...] | None = None  # None: the catalogue's
    magic: str = ""  # the magic item that it is; `key` may be what that is made from
    recharge: str = ""  # the uses that each dawn brings back, as dice
    spells: tuple[ItemSpell, ...] = ()
    secret: str = ""  # the id of what only the GM knows of it
    flame: str = ""  # a `flames.Flame`
    fuel: int = 0  # the seconds that a light has left

    @property
    def label(self) -> Phrase:
        return named(self.name, self.name_de)

    @property
    def counted(self) -> Phrase:
        return counted_by_name(self.quantity, self.name, self.name_de)


Things = tuple[Thing, ...]

_METALS = ("copper", "silver", "electrum", "gold", "platinum")
_COINS = {f"{metal.title()} coins": f"coins.{metal}" for metal in _METALS}


def counted_by_name(count: int, name: str, name_de: str) -> Phrase:
    """Coins alone are named in the plural, so they are counted as in speech: "1 gold coin"."""
    if code := _COINS.get(name):
        return Phrase(code, count=count)
    return so_many(count, named(name, name_de))


def walk(things: Iterable[Thing]) -> Iterator[Thing]:
    """Every thing at every depth, containers before their contents."""
    for thing in things:
        yield thing
        if thing.contents:
            yield from walk(thing.contents)
