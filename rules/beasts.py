"""The SRD's beasts, with the figures that it takes to be one."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache

from rules import monsters
from rules.character import Ability, CustomAttack
from rules.dice import parse, signed
from rules.monsters import Monster
from rules.phrases import Phrase, Refusal
from rules.sizes import Size
from rules.tables import rows

OTHER_SPEEDS = ("climb", "swim", "fly")


@dataclass(frozen=True)
class Beast:
    monster: Monster
    size: Size
    scores: Mapping[Ability, int]
    speed: int
    other_speeds: Mapping[str, int]
    skills: Mapping[str, int]
    attack_count: int

    @property
    def key(self) -> str:
        return self.monster.key

    @property
    def label(self) -> Phrase:
        return self.monster.label

    @property
    def challenge(self) -> Fraction:
        return Fraction(self.monster.challenge)

    @property
    def moves(self) -> list[Phrase]:
        return [Phrase(f"beast.{way}", feet=feet) for way, feet in self.other_speeds.items()]

    @property
    def routine(self) -> tuple[str, ...]:
        """The names of the attacks in its Multiattack, each as often as it is made."""
        return next((move.attacks for move in self.monster.whole.moves if move.attacks), ())

    @property
    def strikes(self) -> list[tuple[Phrase, str]]:
        """Each attack in brief, as "+4 (2d4+2)"."""
        pairs = zip(self.monster.attacks, self.attacks, strict=True)
        return [(a.label, f"{signed(b.bonus)} ({b.damage or 0})") for a, b in pairs]

    @property
    def attacks(self) -> list[CustomAttack]:
        """With its whole bonuses, so they take no ability and no proficiency."""
        return [
            CustomAttack(
                strike.name,
                "+".join(str(parse(dice)) for dice, _type in strike.damage),
                strike.damage[0][1] if strike.damage else "",
                proficient=False,
                bonus=strike.bonus,
                reach=0 if strike.ranged else 5,
            )
            for strike in self.monster.attacks
        ]


@cache
def all_beasts() -> Mapping[str, Beast]:
    return {row["key"]: _beast(row) for row in rows("beasts")}


def beast_named(name: str) -> Beast | None:
    return _by_name().get(name)


@cache
def _by_name() -> Mapping[str, Beast]:
    beasts = all_beasts().values()
    return {name: each for each in beasts for name in (each.monster.name, each.monster.name_de)}


def beast_of(key: str) -> Beast:
    if key not in all_beasts():
        raise Refusal("catalogue.unknown")
    return all_beasts()[key]


def _beast(row: Mapping[str, str]) -> Beast:
    skills = (pair.split("=") for pair in row["skills"].split())
    return Beast(
        monsters.catalogue()[row["key"]],
        Size(row["size"]),
        {ability: int(row[ability]) for ability in Ability},
        int(row["walk"]),
        {way: int(row[way]) for way in OTHER_SPEEDS if row[way]},
        {skill: int(bonus) for skill, bonus in skills},
        int(row["attack_count"]),
    )
