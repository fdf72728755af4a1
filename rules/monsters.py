"""Monsters: their figures, and what harm and conditions do to them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache

from rules import conditions, tables
from rules.bestiary.catalogue import details_of
from rules.bestiary.model import Details
from rules.character import Ability
from rules.conditions import Group, causes
from rules.minions import Kills, Source, strike_minions
from rules.phrases import Phrase, named
from rules.rolls import D20Test, Edge, with_edge
from rules.search import ranked

_HOPELESS = -1000  # a save bonus against which every saving attack lands
_FRACTIONS = {"0.125": "1/8", "0.25": "1/4", "0.5": "1/2"}


@dataclass(frozen=True)
class Strike:
    """One of a monster's attacks."""

    name: str
    bonus: int
    damage: tuple[tuple[str, str], ...] = ()  # dice and type
    name_de: str = ""
    ranged: bool = False
    magical: bool = False
    poison: str = ""  # the dice of poison that a hit brings, against a CON save
    poison_dc: int = 0
    poison_half: bool = False  # whether a made save still takes half

    @property
    def label(self) -> Phrase:
        return named(self.name, self.name_de)


@dataclass(frozen=True)
class Monster:
    key: str
    name: str
    ac: int
    max_hp: int
    dex_mod: int = 0
    saves: Mapping[str, int] = field(default_factory=dict)
    attacks: tuple[Strike, ...] = ()
    name_de: str = ""
    challenge: str = ""
    origin: str = ""  # the key under which the catalogue has its details
    details: Details | None = None  # its own

    @property
    def whole(self) -> Details:
        return self.details or details_of(self.origin)

    @property
    def label(self) -> Phrase:
        return named(self.name, self.name_de)


@dataclass(frozen=True)
class Health:
    """Of one monster, or of a group of minions with `max_hp` each."""

    max_hp: int
    wounds: int = 0
    minions: int = 0
    fallen: int = 0

    @property
    def hp(self) -> int:
        return max(0, self.max_hp - self.wounds)

    @property
    def standing(self) -> int:
        return max(0, self.minions - self.fallen)

    @property
    def defeated(self) -> bool:
        return not (self.standing if self.minions else self.hp)

    def hurt(
        self, blows: Sequence[int], source: Source, in_reach: int = 1
    ) -> "tuple[Health, Kills]":
        """Each blow finds a new minion; those that it carries over to are then out of reach."""
        if not self.minions:
            return replace(self, wounds=self.wounds + sum(blows)), Kills(())
        chain: tuple[int, ...] = ()
        for damage in blows:
            reached = min(max(1, in_reach - len(chain)), self.standing - len(chain))
            chain += strike_minions(self.max_hp, damage, source, reached).chain
        return replace(self, fallen=self.fallen + len(chain)), Kills(chain)

    def spared(self, damage: int) -> "Health":
        """As if it had never taken that much, even where that was more than it had left."""
        return replace(self, wounds=max(0, self.wounds - damage))

    def healed(self, amount: int) -> "Health":
        """For minions, `amount` of them get up again."""
        if self.minions:
            return replace(self, fallen=max(0, self.minions - self.standing - amount))
        return replace(self, wounds=max(0, self.max_hp - self.hp - amount))


@cache
def catalogue() -> Mapping[str, Monster]:
    return {row["key"]: _monster(row) for row in tables.rows("monsters")}


def search(query: str, own: Iterable[Monster] = ()) -> list[Monster]:
    return ranked(query, [*own, *catalogue().values()], names_of)


def names_of(monster: Monster) -> tuple[str, ...]:
    """Every name that finds it, the former ones too."""
    return (monster.name, monster.name_de, *_german_names().get(monster.name, ()))


def german_today(name: str, stored: str) -> str:
    """The German name for a stored monster, which may have been added under a former one."""
    known = _german_names().get(name, [])
    return known[0] if stored in known else stored


def key_named(name: str) -> str:
    return _keys().get(name, "")


def attacking_edge(states: Group) -> Edge:
    """What a monster's own conditions do to its attacks."""
    helped, hindered = bool(states & conditions.UNSEEN), bool(states & conditions.HINDERS_ATTACKS)
    if helped == hindered:
        return Edge.NORMAL
    return Edge.ADVANTAGE if helped else Edge.DISADVANTAGE


def saving_edge(states: Group, ability: Ability) -> Edge:
    hindered = ability == Ability.DEX and states & conditions.HINDERS_DEX_SAVES
    return Edge.DISADVANTAGE if hindered else Edge.NORMAL


def save_bonus(saves: Mapping[str, int], states: Group, ability: Ability) -> int:
    if states & conditions.FAILS_STR_AND_DEX_SAVES and ability in (Ability.STR, Ability.DEX):
        return _HOPELESS
    return saves.get(ability, 0)


def attack_against(test: D20Test, states: Group, *, adjacent: bool) -> D20Test:
    """A character's attack roll, with what the target's conditions add to it."""
    helping, hindering = conditions.EASY_TO_HIT, conditions.UNSEEN
    if adjacent:
        helping |= conditions.ON_THE_GROUND
    else:
        hindering |= conditions.ON_THE_GROUND
    for edge, group in ((Edge.ADVANTAGE, helping), (Edge.DISADVANTAGE, hindering)):
        for cause in causes(states, group):
            test = with_edge(test, edge, Phrase("monster.condition", condition=cause))
    return test


@cache
def _keys() -> dict[str, str]:
    return {row["name"]: row["key"] for row in tables.rows("monsters")}


@cache
def _german_names() -> dict[str, list[str]]:
    """By English name: today's, then the aliases."""
    return {
        row["name"]: [row["name_de"], *tables.listed(row["aliases"])]
        for row in tables.rows("monsters")
    }


def _monster(row: Mapping[str, str]) -> Monster:
    magical = bool(row["magic_weapons"])
    return Monster(
        key=row["key"],
        origin=row["key"],
        name=row["name"],
        name_de=row["name_de"],
        challenge=_FRACTIONS.get(row["cr"], row["cr"]),
        ac=int(row["ac"]),
        max_hp=int(row["hp"]),
        dex_mod=int(row["dex_mod"]),
        saves={ability.value: int(row[f"{ability}_save"]) for ability in Ability},
        attacks=tuple(_strike(text, magical) for text in row["attacks"].split("; ") if text),
    )


def _strike(text: str, magical: bool) -> Strike:
    name, name_de, bonus, damage, ranged, *poison = text.split("|")
    parts = (part.split() for part in damage.split(" & ") if part)
    pairs = tuple((dice, kind) for dice, kind in parts)
    strike = Strike(name, int(bonus), pairs, name_de, bool(ranged), magical)
    if not poison:
        return strike
    dc, dice, *half = poison[0].split()
    return replace(strike, poison=dice, poison_dc=int(dc), poison_half=bool(half))
