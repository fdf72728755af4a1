"""What a reader makes of another tool's file, before it meets our catalogue and rules."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from rules import catalogue, creation, item_names
from rules.character import Ability, Character, ClassLevel, RestKind, Vitals
from rules.classes import HIGHEST_LEVEL, HIT_DICE, find_class
from rules.coins import COPPER
from rules.damage import DamageType
from rules.effects.model import Effect
from rules.phrases import Phrase, Refusal
from rules.search import fold
from rules.sizes import Size
from rules.stacks import MOST_QUANTITY
from rules.subclasses import subclass_of
from rules.things import Thing
from sheets.exchange.imports.characters.nodes import Node
from sheets.exchange.imports.characters.workings import Workings

MOST_HP = 9999
MOST_SPEED = 500
MOST_SCORE = 30
MOST_USES = 9999
MOST_BONUS = 9
MOST_ADJUSTMENT = 999
MOST_XP = 9_999_999
MOST_WEIGHT = 10_000_000
# The start of the key of an effect that holds what one weapon adds to its attack and damage.
OF_A_WEAPON = "own:weapon/"

_SUBCLASSES_OF_2024 = {"draconic sorcery": "Draconic", "warrior of the open hand": "Open Hand"}
_DICE = re.compile(r"\b([1-9]\d?) ?d ?([1-9]\d?)\b")


@dataclass(frozen=True)
class Gear:
    """A line of the inventory. `thing` holds what the file knows, which is never the bulk."""

    thing: Thing
    id: str = ""
    inside: str = ""
    based_on: str = ""  # the plain item behind a special name
    weight: int | None = None  # of one piece, in hundredths of a pound
    holds: int | None = None  # a container's load by weight; 0 if the file has none
    weightless: bool = False  # its contents weigh nothing
    coins: tuple[Thing, ...] = ()
    identifiers: tuple[str, ...] = ()  # the tool's English names for it
    pieces: int = 0  # a container's load by count
    to_hit: int = 0  # a weapon's, beyond its magical bonus
    to_damage: int = 0
    recovery: str = ""  # how its charges come back, as the file has it
    is_potion: bool = False
    workings: Workings = field(default_factory=Workings)

    @property
    def names(self) -> tuple[str, ...]:
        return (*self.identifiers, self.thing.name)

    def is_named(self, key: str) -> bool:
        """Whether one of its names is that of this entry of the catalogue."""
        return catalogue.find(key) in map(item_names.by_name, self.names)


@dataclass(frozen=True)
class Uses:
    most: str  # a formula
    spent: int = 0
    left: int | None = None  # where the file counts those
    rest: RestKind | None = None  # that restores all
    odd_recovery: bool = False  # in part, by a roll, or at a time that is no rest


@dataclass(frozen=True)
class FoundFeature:
    name: str
    identifiers: tuple[str, ...] = ()
    notes: str = ""
    uses: Uses | None = None
    effects: tuple[Effect, ...] = ()
    of_a_class: bool = False
    apart: bool = False  # a resource of its own, whatever its name suggests


@dataclass(frozen=True)
class FoundSpell:
    name: str
    level: int
    class_name: str = ""
    prepared: bool = True
    concentration: bool = False
    ritual: bool = False
    notes: str = ""
    identifiers: tuple[str, ...] = ()
    workings: Workings = field(default_factory=Workings)


@dataclass
class Draft:
    """`character` is as the file has it: its `base_hp` is without CON and without any effect."""

    tool: str
    character: Character
    size: Size | None
    gear: list[Gear]
    coins: tuple[Thing, ...]
    spells: list[FoundSpell]
    biography: dict[str, str | int | bool]
    max_hp: int | None = None  # where the file states it outright
    damage: int | None = None  # where the file counts HP lost, not HP left
    slots_left: dict[int, int] = field(default_factory=dict)  # 0 stands for pact slots
    features: list[FoundFeature] = field(default_factory=list)
    effects: list[Effect] = field(default_factory=list)  # of no feature or thing; each has a name
    overrides: dict[str, int] = field(default_factory=dict)  # numbers fixed by hand, by target
    stated: dict[str, int] = field(default_factory=dict)  # numbers that the tool has worked out
    modern: bool = False  # made by the 2024 rules


def blank_character(
    name: Node, species: str, classes: Sequence[ClassLevel], scores: dict[Ability, int]
) -> Character:
    """With what a known species and known classes bring."""
    if not name.text:
        name.remarks.append(Phrase("import.no_name"))
    levels = _within_limits(classes, name.remarks)
    character = creation.new_character(name.text or "?", species, levels, scores, 1)
    return replace(character, scores=scores, vitals=Vitals(0))


def class_named(name: Node, also: str, level: Node, sides: int, spent: Node) -> ClassLevel:
    """`also` is the tool's English key, which outlasts a translated name."""
    known = find_class(also) or find_class(name.text)
    title = known.name if known else name.text or also or "?"
    levels = creation.class_level(title, level.required(1, HIGHEST_LEVEL))
    if not known:
        name.remarks.append(Phrase("import.own_class", name=title))
    hit_die = min(HIT_DICE, key=lambda each: abs(each - (sides or levels.hit_die)))
    if sides and sides != hit_die:
        name.remarks.append(
            Phrase("import.mended", field=title, found=f"d{sides}", used=f"d{hit_die}")
        )
    return replace(levels, hit_die=hit_die, hit_dice_spent=spent.whole(0, levels.level))


def with_subclass(levels: ClassLevel, name: str, *identifiers: str) -> ClassLevel:
    """The file's name stays, unless only another one leads to the catalogue."""
    others = (*identifiers, _SUBCLASSES_OF_2024.get(name.casefold(), ""))
    found = (subclass_of(replace(levels, subclass=each)) for each in others)
    known, named = next(filter(None, found), None), replace(levels, subclass=name)
    return replace(levels, subclass=known.name) if known and not subclass_of(named) else named


def _within_limits(classes: Sequence[ClassLevel], remarks: list[Phrase]) -> list[ClassLevel]:
    if not classes:
        raise Refusal("import.no_class")
    kept: dict[str, ClassLevel] = {}
    for each in classes:
        level = min(each.level, HIGHEST_LEVEL - sum(one.level for one in kept.values()))
        if level < each.level:
            remarks.append(Phrase("import.levels_cut", name=each.name, most=HIGHEST_LEVEL))
        if level:
            first = kept.get(each.name.casefold(), replace(each, level=0))
            kept[each.name.casefold()] = replace(first, level=first.level + level)
    return list(kept.values())


def coins_in(purse: Node) -> tuple[Thing, ...]:
    counts = {coin: purse[coin].bare.whole(0, MOST_QUANTITY) for coin in reversed(COPPER)}
    return tuple(catalogue.make(coin, quantity=count) for coin, count in counts.items() if count)


def dice_in(formula: str) -> str:
    """The 1d8 of "1d8 + @mod"."""
    match = _DICE.search(formula)
    return f"{match[1]}d{match[2]}" if match and int(match[2]) > 1 else ""


def damage_types(names: Iterable[str]) -> list[str]:
    return [name.lower() for name in names if name.lower() in tuple(DamageType)]


def weapon_key(name: str) -> str:
    entry = item_names.by_name(name)
    return entry.key if entry and entry.thing.weapon else ""


def plain_name(name: str) -> str:
    """Folded, and without a bracket or a "Feat:" in front."""
    return fold(name.partition("(")[0].rpartition(":")[2])


def within(most: int, number: int) -> int:
    """No further from 0 than `most`."""
    return max(-most, min(most, number))


def level_name(class_name: str, level: int) -> str:
    """One of the SRD's classes has a name in our formulas, and so keeps up with its level."""
    known = find_class(class_name)
    return known.name.lower() if known else str(level)


def lines(parts: Iterable[str], joint: str = "\n") -> str:
    return joint.join(dict.fromkeys(filter(None, parts)))
