"""A monster's details. Every field is a plain value, so that they are stored as they are."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from enum import StrEnum
from typing import Any

from rules.character import Ability
from rules.phrases import Phrase, named

MOST_MOVES = 24
MOST_STRIKES = 12  # in one move
LONGEST_LINE = 500
SPEEDS = ("walk", "climb", "swim", "fly", "hover", "burrow")
SENSES = ("darkvision", "blindsight", "tremorsense", "truesight")
SHAPES = ("reach", "range", "within", "radius", "cone", "line")
TYPES = (
    *("aberration", "beast", "celestial", "construct", "dragon", "elemental", "fey", "fiend"),
    *("giant", "humanoid", "monstrosity", "ooze", "plant", "swarm", "undead"),
)


class MoveKind(StrEnum):
    TRAIT = "trait"
    HIT = "hit"  # what comes with the attack of that name
    ACTION = "action"
    REACTION = "reaction"
    LEGENDARY = "legendary"


@dataclass(frozen=True, kw_only=True)
class Rider:
    """What befalls a target, unless it makes the save."""

    save: str = ""
    dc: int = 0
    damage: tuple[tuple[str, str], ...] = ()  # dice and type
    half: bool = False  # on a success
    conditions: tuple[str, ...] = ()
    seconds: int = 0  # 0: until it is ended
    repeats: bool = False  # the save, as each of the victim's turns ends
    escape: int = 0  # the DC to break free

    @property
    def does_something(self) -> bool:
        return bool(self.save or self.damage or self.conditions)


@dataclass(frozen=True, kw_only=True)
class Move(Rider):
    kind: str
    name: str
    name_de: str = ""
    text: str = ""
    text_de: str = ""
    attacks: tuple[str, ...] = ()  # by name
    shape: str = ""
    feet: int = 0
    recharge: int = 0  # the lowest face of a d6 that brings it back
    uses: int = 0  # between rests
    pool: str = ""  # moves with the same one are spent together
    cost: int = 0  # in legendary actions

    @property
    def label(self) -> Phrase:
        return named(self.name, self.name_de)

    @property
    def line(self) -> Phrase | None:
        return named(self.text, self.text_de) if self.text else None

    @property
    def rider(self) -> Rider:
        return Rider(**{each.name: getattr(self, each.name) for each in fields(Rider)})


@dataclass(frozen=True, kw_only=True)
class Details:
    size: str = ""
    type: str = ""
    challenge: str = ""
    xp: int = 0
    scores: tuple[int, ...] = ()  # STR to CHA, or none
    speeds: Mapping[str, int] = field(default_factory=dict)
    senses: Mapping[str, int] = field(default_factory=dict)
    skills: Mapping[str, int] = field(default_factory=dict)
    # Types of damage, or `harming.GROUPS`.
    resistances: tuple[str, ...] = ()
    immunities: tuple[str, ...] = ()
    vulnerabilities: tuple[str, ...] = ()
    unaffected: tuple[str, ...] = ()  # by these conditions
    magic_resistance: bool = False
    evasion: bool = False
    regeneration: int = 0
    regeneration_stops: tuple[str, ...] = ()  # for a turn, after damage of these types
    legendary_actions: int = 0
    legendary_resistance: int = 0
    spell_dc: int = 0
    spell_attack: int = 0
    caster_level: int = 0
    slots: tuple[int, ...] = ()  # from level 1
    spells: tuple[str, ...] = ()  # the keys of cantrips and of those that take a slot
    innate: Mapping[str, int] = field(default_factory=dict)  # by key: uses a day, 0 for at will
    moves: tuple[Move, ...] = ()

    def score(self, ability: Ability) -> int:
        return self.scores[list(Ability).index(ability)]


def rider_from(data: Mapping[str, Any]) -> Rider:
    return Rider(**_frozen(data))


def details_from(data: Mapping[str, Any]) -> Details:
    moves = tuple(Move(**_frozen(each)) for each in data.get("moves", ()))
    return Details(**{**_frozen(data), "moves": moves})


def _frozen(data: Mapping[str, Any]) -> dict[str, Any]:
    return {name: _tuples(value) for name, value in data.items()}


def _tuples(value: Any) -> Any:
    return tuple(map(_tuples, value)) if isinstance(value, list) else value
