"""The features of the SRD's classes: who gets each, how often it works, and its figure."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache

from rules.character import Character, RestKind
from rules.classes import HIGHEST_LEVEL, class_label, find_class, level_row
from rules.figures import Figure
from rules.phrases import Phrase, Value, named
from rules.search import fold
from rules.tables import rows

FONT_OF_INSPIRATION_LEVEL = 5
_CHA = Phrase("ability.cha")
_LOWEST = Phrase("limit.lowest")


@dataclass(frozen=True)
class ClassFeature:
    key: str
    name: str
    name_de: str
    aliases: tuple[str, ...]
    levels: Mapping[str, int]  # by class: the level that grants it

    @property
    def label(self) -> Phrase:
        return named(self.name, self.name_de)


@dataclass(frozen=True)
class Grant:
    """A feature as one class gives it at its present level."""

    feature: ClassFeature
    class_name: str
    level: int

    @property
    def source(self) -> Phrase:
        return self._at(self.feature.levels[self.class_name])

    @property
    def detail(self) -> Value:
        """The figure that a player would pencil in beside its name."""
        detail = _DETAILS.get(self.feature.key)
        return detail(self) if detail else ""

    @property
    def restored_by(self) -> RestKind | None:
        key = self.feature.key
        if key == "bardic-inspiration" and self.level >= FONT_OF_INSPIRATION_LEVEL:
            return RestKind.SHORT
        return _USES[key][0] if key in _USES else None

    def uses(self, cha_mod: int) -> Figure | None:
        """None where nothing is counted."""
        key = self.feature.key
        if key not in _USES or (key in _ENDLESS_AT_LAST and self.level >= HIGHEST_LEVEL):
            return None
        return _USES[key][1](self, cha_mod)

    def column(self, name: str) -> str:
        return level_row(self.class_name, self.level).counters.get(name, "1")

    def by_level(self, count: int | str) -> Figure:
        return Figure.base(int(count), self._at(self.level))

    def _at(self, level: int) -> Phrase:
        return Phrase("feature.source", what=class_label(self.class_name), level=level)


_Uses = Callable[[Grant, int], Figure]


def _fixed(count: int) -> _Uses:
    return lambda grant, _cha: grant.by_level(count)


def _column(name: str) -> _Uses:
    return lambda grant, _cha: grant.by_level(grant.column(name))


def _charisma(_grant: Grant, cha: int) -> Figure:
    return Figure.base(cha, _CHA).at_least(1, _LOWEST)


_ENDLESS_AT_LAST = ("rage", "wild-shape")
_USES: Mapping[str, tuple[RestKind, _Uses]] = {
    "rage": (RestKind.LONG, _column("rage_count")),
    "bardic-inspiration": (RestKind.LONG, _charisma),
    "channel-divinity": (RestKind.SHORT, _column("channel_divinity_charges")),
    "divine-intervention": (RestKind.LONG, _fixed(1)),
    "wild-shape": (RestKind.SHORT, _fixed(2)),
    "second-wind": (RestKind.SHORT, _fixed(1)),
    "action-surge": (RestKind.SHORT, _column("action_surges")),
    "indomitable": (RestKind.LONG, _column("indomitable_uses")),
    "ki": (RestKind.SHORT, _column("ki_points")),
    "divine-sense": (
        RestKind.LONG,
        lambda grant, cha: grant.by_level(1).add(cha, _CHA).at_least(0, _LOWEST),
    ),
    "lay-on-hands": (RestKind.LONG, lambda grant, _cha: grant.by_level(5 * grant.level)),
    "cleansing-touch": (RestKind.LONG, _charisma),
    "stroke-of-luck": (RestKind.SHORT, _fixed(1)),
    "sorcery-points": (RestKind.LONG, _column("sorcery_points")),
    **{f"mystic-arcanum-{level}": (RestKind.LONG, _fixed(1)) for level in range(6, 10)},
    "eldritch-master": (RestKind.LONG, _fixed(1)),
    "arcane-recovery": (RestKind.LONG, _fixed(1)),
    "signature-spells": (RestKind.SHORT, _fixed(2)),
}


def _challenge(column: str) -> Callable[[Grant], str]:
    fractions = {"0.25": "1/4", "0.5": "1/2"}
    return lambda grant: f"CR {fractions.get(grant.column(column), grant.column(column))}"


_DETAILS: Mapping[str, Callable[[Grant], Value]] = {
    "rage": lambda grant: Phrase("feature.damage", bonus=grant.column("rage_damage_bonus")),
    "brutal-critical": lambda grant: f"+{grant.column('brutal_critical_dice')}",
    "extra-attack": lambda grant: f"+{grant.column('extra_attacks')}",
    "bardic-inspiration": lambda grant: f"d{grant.column('bardic_inspiration_die')}",
    "song-of-rest": lambda grant: f"d{grant.column('song_of_rest_die')}",
    "destroy-undead": _challenge("destroy_undead_cr"),
    "wild-shape": _challenge("wild_shape_max_cr"),
    "second-wind": lambda grant: f"1d10+{grant.level} HP",
    "lay-on-hands": lambda _grant: Phrase("feature.pool"),
    "sneak-attack": lambda grant: f"{(grant.level + 1) // 2}d6",
    "aura-of-protection": lambda grant: f"{grant.column('aura_range')} ft",
    "metamagic": lambda grant: grant.column("metamagic_known"),
    "eldritch-invocations": lambda grant: grant.column("invocations_known"),
    "arcane-recovery": lambda grant: Phrase(
        "feature.slot_levels", count=int(grant.column("arcane_recovery_levels"))
    ),
}


@cache
def all_features() -> tuple[ClassFeature, ...]:
    return tuple(
        ClassFeature(
            row["key"],
            row["name"],
            row["name_de"],
            tuple(filter(None, row["aliases"].split(";"))),
            {
                name: int(level)
                for name, level in map(str.split, filter(None, row["granted"].split(";")))
            },
        )
        for row in rows("features")
    )


def find_feature(name: str) -> ClassFeature | None:
    """By either name. A remark in brackets, as in "Action Surge (1 use)", is ignored."""
    by_name = _by_name()
    return by_name.get(fold(name)) or by_name.get(fold(re.sub(r"\([^()]*\)", "", name)))


def grants_of(character: Character) -> dict[str, Grant]:
    """By key, in the order gained. Of two classes that give one feature the higher counts."""
    grants: dict[str, Grant] = {}
    for levels in character.classes:
        known = find_class(levels.name)
        for grant in _grants(known.name, levels.level) if known else ():
            other = grants.get(grant.feature.key)
            if other is None or _strength(grant) > _strength(other):
                grants[grant.feature.key] = grant
    return grants


def _strength(grant: Grant) -> tuple[int, int, int]:
    columns = ("channel_divinity_charges", "extra_attacks")
    charges, attacks = (int(grant.column(name)) for name in columns)
    return charges, attacks, grant.level


@cache
def _grants(class_name: str, level: int) -> tuple[Grant, ...]:
    gained = [each for each in all_features() if each.levels.get(class_name, level + 1) <= level]
    gained.sort(key=lambda each: each.levels[class_name])
    return tuple(Grant(each, class_name, level) for each in gained)


@cache
def _by_name() -> dict[str, ClassFeature]:
    return {
        fold(name): each
        for each in all_features()
        for name in (each.name, each.name_de, *each.aliases)
    }
