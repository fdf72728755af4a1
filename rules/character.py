"""The stored facts of a character. Everything that follows from them comes from `derive`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from rules.effects import model
from rules.sizes import Size
from rules.things import Thing


class Ability(StrEnum):
    STR = "str"
    DEX = "dex"
    CON = "con"
    INT = "int"
    WIS = "wis"
    CHA = "cha"


class Training(StrEnum):
    NONE = "none"
    HALF = "half"
    PROFICIENT = "proficient"
    EXPERT = "expert"


class Life(StrEnum):
    CONSCIOUS = "conscious"
    DYING = "dying"
    STABLE = "stable"
    DEAD = "dead"


class Casting(StrEnum):
    NONE = "none"
    FULL = "full"
    HALF = "half"
    HALF_UP = "half_up"  # rounds up, and has slots from level 1
    THIRD = "third"
    PACT = "pact"


class RestKind(StrEnum):
    SHORT = "short"
    LONG = "long"
    FULL = "full"


class AdjustBy(StrEnum):
    ADD = "add"
    SET = "set"
    AT_LEAST = "at_least"


@dataclass(frozen=True)
class Vitals:
    hp: int
    temp_hp: int = 0
    exhaustion: int = 0
    life: Life = Life.CONSCIOUS
    successes: int = 0
    failures: int = 0
    rounds_down: int = 0  # since the fall
    death_saves_owed: int = 0
    tough_saves_owed: int = 0  # new levels of exhaustion that wait for their save
    form_wounds: int = 0  # what a beast's form has taken
    stable_for: int = 0  # seconds on the clock
    waking_hours: int = 0  # the 1d4 of a stable character; 0 until it is rolled


@dataclass(frozen=True)
class ClassLevel:
    name: str  # the catalogue's English name, or anything typed
    level: int
    hit_die: int = 8
    hit_dice_spent: int = 0
    casting: Casting = Casting.NONE
    spell_ability: Ability | None = None
    subclass: str = ""
    id: str = ""


@dataclass(frozen=True)
class Adjustment:
    """A named change to a score or derived number, standing or tied to a worn thing."""

    name: str
    target: str
    amount: int
    effect: AdjustBy = AdjustBy.ADD
    thing_id: str = ""
    active: bool = True
    id: str = ""


@dataclass(frozen=True)
class Feature:
    name: str
    key: str = ""  # a class feature that the catalogue knows
    maximum: int | None = None  # None: as the class table says, or no counter
    used: int = 0
    restored_by: RestKind | None = None  # None: as the class table says, or by hand
    notes: str = ""
    id: str = ""
    removed: bool = False  # a class feature that its player does not want suggested again
    effects: tuple[model.Effect, ...] | None = None  # None: the catalogue's, by key or name


@dataclass(frozen=True)
class CustomAttack:
    name: str
    damage: str
    damage_type: str = ""
    ability: Ability | None = None
    proficient: bool = True
    bonus: int = 0
    crit_from: int = 20
    reach: int = 5
    short_range: int = 0
    long_range: int = 0
    id: str = ""


@dataclass(frozen=True)
class Character:
    name: str
    scores: Mapping[Ability, int]
    classes: tuple[ClassLevel, ...]
    base_hp: int  # without CON and Tough
    vitals: Vitals
    species: str = ""
    size: Size = Size.MEDIUM
    speed: int = 30
    saves: frozenset[Ability] = frozenset()
    skills: Mapping[str, Training] = field(default_factory=dict)
    armor_training: frozenset[str] = frozenset()  # light, medium, heavy, shield
    weapon_training: frozenset[str] = frozenset()  # simple, martial, or a weapon's key
    tough: bool = False
    durable: bool = False
    powerful_build: bool = False
    heavy_armor_master: bool = False
    natural_armor: int = 0  # the AC before DEX; 0 for none
    unarmored_ability: Ability | None = None  # Unarmored Defense beyond what the classes give
    crit_from: int = 20
    species_darkvision: bool = False
    other_darkvision: int = 0  # feet, from a spell, item or class
    resistances: frozenset[str] = frozenset()
    vulnerabilities: frozenset[str] = frozenset()
    immunities: frozenset[str] = frozenset()
    conditions: frozenset[str] = frozenset()
    adjustments: tuple[Adjustment, ...] = ()
    features: tuple[Feature, ...] = ()
    attacks: tuple[CustomAttack, ...] = ()
    slots_used: Mapping[int, int] = field(default_factory=dict)  # by spell level
    pact_slots_used: int = 0
    water: int = 5  # drinks in the free waterskin
    things: tuple[Thing, ...] = ()
    burden: int = 0  # the bulk of creatures carried or dragged
    slots_made: Mapping[int, int] = field(default_factory=dict)  # from sorcery points, by level
    running: tuple[model.Running, ...] = ()
    # False for a sheet from before there were effects: see `held_back`.
    reviewed: bool = True
    lighting: str = "bright"  # around them, with the party's lights: a `sight.Lighting`

    @property
    def level(self) -> int:
        return sum(each.level for each in self.classes)
