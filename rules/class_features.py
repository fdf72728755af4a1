"""The catalogue of features: who gets or may choose each, how often it works, and its figure."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache, lru_cache

from rules.character import Character, ClassLevel, Feature, RestKind
from rules.classes import CharacterClass, class_label, find_class, level_row
from rules.effects import formula
from rules.figures import Figure
from rules.phrases import Phrase, Value, named
from rules.search import fold, without_remark
from rules.species import Species, find_species, lineage_of
from rules.subclasses import Subclass, all_subclasses, subclass_of
from rules.tables import listed, rows

FEAT = "feat"
_FRACTIONS = {"0.25": "1/4", "0.5": "1/2"}

Giver = CharacterClass | Subclass | Species


@dataclass(frozen=True)
class ClassFeature:
    """A row of `features.csv`, whether of a class, a subclass or a species, or a feat."""

    key: str
    name: str
    name_de: str
    aliases: tuple[str, ...]
    levels: Mapping[str, int]  # by the name of each giver: the level that grants it
    option_of: str = ""  # the key of the feature that lets one choose it, or FEAT
    open_to: Mapping[str, int] = field(default_factory=dict)  # as `levels`, for choosing it
    needs: str = ""  # the key of another option
    uses: str = ""  # a formula; nothing is counted where it gives 0
    fewest: int = 0
    rests: tuple[tuple[RestKind, int], ...] = ()  # each with the level from which it restores
    detail: str = ""  # a text or "code name=text", with formulas in braces
    teaches: str = ""  # the list on the sheet that its giver fills in for it

    @property
    def label(self) -> Phrase:
        return named(self.name, self.name_de)

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name, self.name_de, *self.aliases)

    @property
    def origins(self) -> list[Phrase]:
        """Who gets it and when, or else what lets one choose it."""
        if self.levels:
            return [_origin(name, level) for name, level in self.levels.items()]
        return [self.group]

    @property
    def group(self) -> Phrase:
        """What lets one choose it."""
        opener = feature_by_key(self.option_of)
        return opener.label if opener else Phrase("feature.feat")

    @property
    def prerequisites(self) -> list[Phrase]:
        """What a character must have to choose it."""
        other = feature_by_key(self.needs)
        reached = [_origin(name, level) for name, level in self.open_to.items()]
        return [*reached, other.label] if other else reached

    @property
    def class_levels(self) -> list[tuple[str, int]]:
        """Each class that can come by it, also through a subclass, with the level."""
        classes = {each.name: each.class_name for each in all_subclasses()}
        pairs = ((classes.get(n, n), at) for n, at in (*self.levels.items(), *self.open_to.items()))
        return [(name, level) for name, level in pairs if find_class(name)]


@dataclass(frozen=True)
class Grant:
    """A feature as its giver has it at the present level."""

    feature: ClassFeature
    class_name: str  # whose table counts; blank for a species or a feat
    level: int
    giver: Giver | None = None

    @property
    def source(self) -> Phrase:
        if isinstance(self.giver, Species):
            return self.giver.label
        return self._at(self.feature.levels[self.giver.name if self.giver else self.class_name])

    @property
    def detail(self) -> Value:
        return self.detail_with({})

    def detail_with(self, numbers: Mapping[str, int]) -> Value:
        """The figure that a player would pencil in beside its name."""

        def filled(found: re.Match[str]) -> str:
            if fraction := _FRACTIONS.get(self.column(found[1])):
                return fraction
            return str(formula.work_out(found[1], {**numbers, **self._numbers}))

        text = re.sub(r"\{(.*?)\}", filled, self.feature.detail)
        if not text.startswith("feature."):
            return text
        code, *gaps = text.split()
        return Phrase(code, **{name: int(n) for name, n in (gap.split("=") for gap in gaps)})

    @property
    def restored_by(self) -> RestKind | None:
        reached = (kind for kind, level in reversed(self.feature.rests) if level <= self.level)
        return next(reached, None)

    def uses(self, cha_mod: int) -> Figure | None:
        """None where nothing is counted."""
        plain, whole = (
            formula.work_out(self.feature.uses or "0", {**self._numbers, "cha": cha}).modifier
            for cha in (0, cha_mod)
        )
        if max(whole, self.feature.fewest) <= 0:
            return None
        charisma = whole - plain, Phrase("ability.cha")
        figure = self.by_level(plain).add(*charisma) if plain else Figure.base(*charisma)
        return figure.at_least(self.feature.fewest, Phrase("limit.lowest"))

    def column(self, name: str) -> str:
        return self._columns.get(name, "1")

    def by_level(self, count: int | str) -> Figure:
        why = self._at(self.level) if self.class_name else self.feature.label
        return Figure.base(int(count), why)

    @property
    def _columns(self) -> Mapping[str, str]:
        return level_row(self.class_name, self.level).counters if self.class_name else {}

    @property
    def _numbers(self) -> dict[str, int]:
        whole = {name: int(text) for name, text in self._columns.items() if text.isdigit()}
        return {**whole, "class_level": self.level}

    def _at(self, level: int) -> Phrase:
        what = self.giver.label if self.giver else class_label(self.class_name)
        return Phrase("feature.source", what=what, level=level)


@cache
def all_features() -> tuple[ClassFeature, ...]:
    return tuple(
        ClassFeature(
            row["key"],
            row["name"],
            row["name_de"],
            listed(row["aliases"]),
            _levels(row["granted"]),
            open_to=_levels(row["open_to"]),
            fewest=int(row["fewest"] or 0),
            rests=tuple((RestKind(kind), level) for kind, level in _levels(row["rest"]).items()),
            **{name: row[name] for name in ("option_of", "needs", "uses", "detail", "teaches")},
        )
        for row in rows("features")
    )


def _origin(giver: str, level: int) -> Phrase:
    if species := find_species(giver):
        return species.label
    subclass = next((each for each in all_subclasses() if each.name == giver), None)
    what = subclass.label if subclass else class_label(giver)
    return Phrase("feature.source", what=what, level=level)


def _levels(text: str) -> dict[str, int]:
    """From "Bard 3;Hill Dwarf". Without a number it is level 1."""
    pairs = (re.findall(r"(\D+?) ?(\d*)$", each)[0] for each in listed(text))
    return {name: int(level or 1) for name, level in pairs}


def feature_by_key(key: str) -> ClassFeature | None:
    return _by_key().get(key)


@lru_cache(maxsize=4096)
def find_feature(name: str) -> ClassFeature | None:
    """By any name. A remark, as in "Action Surge (1 use)" or "Metamagic: …", is ignored."""
    by_name = _by_name()
    for plain in (fold(name), without_remark(name)):
        if plain in by_name:
            return by_name[plain]
    option = by_name.get(without_remark(re.split(": | - ", name, maxsplit=1)[-1]))
    return option if option and option.option_of else None


def givers_of(character: Character) -> dict[str, tuple[Giver, str, int]]:
    """By name: each class, subclass and species, with the class and the level that count for it."""
    return {each[0].name: each for each in _givers(character.classes, character.species)}


def grants_of(character: Character) -> dict[str, Grant]:
    """By key, in the order gained. Of two classes that give one feature the higher counts."""
    return dict(_grants(character.classes, character.species))


def grant_for(feature: Feature, grants: Mapping[str, Grant], level: int) -> Grant | None:
    """What the catalogue knows of a row. One that a player added goes by the character's level."""
    if feature.key:
        return grants.get(feature.key)
    known = find_feature(feature.name)
    return (grants.get(known.key) or Grant(known, "", level)) if known else None


def keys_held(character: Character) -> list[str]:
    """The catalogue's features that the character has, given or chosen, listed yet or not."""
    grants = grants_of(character)
    removed = {each.key for each in character.features if each.removed}
    rows_kept = (each for each in character.features if not each.removed)
    named_ones = (grant_for(each, grants, character.level) for each in rows_kept)
    given = (key for key in grants if key not in removed)
    return list(dict.fromkeys([*given, *(each.feature.key for each in named_ones if each)]))


def _givers(classes: tuple[ClassLevel, ...], species: str) -> Iterator[tuple[Giver, str, int]]:
    for levels in classes:
        if levels.level and (known := find_class(levels.name)):
            yield known, known.name, levels.level
            if subclass := subclass_of(levels):
                yield subclass, known.name, levels.level
    for each in lineage_of(species):
        yield each, "", sum(levels.level for levels in classes)


@lru_cache(maxsize=256)
def _grants(classes: tuple[ClassLevel, ...], species: str) -> Mapping[str, Grant]:
    grants: dict[str, Grant] = {}
    for giver, class_name, level in _givers(classes, species):
        for feature in _given_by(giver.name):
            grant, other = Grant(feature, class_name, level, giver), grants.get(feature.key)
            reached = feature.levels[giver.name] <= level
            if reached and (other is None or _strength(grant) > _strength(other)):
                grants[feature.key] = grant
    return grants


def _strength(grant: Grant) -> tuple[int, int, int]:
    columns = ("channel_divinity_charges", "extra_attacks")
    charges, attacks = (int(grant.column(name)) for name in columns)
    return charges, attacks, grant.level


@cache
def _given_by(giver: str) -> list[ClassFeature]:
    given = (each for each in all_features() if giver in each.levels)
    return sorted(given, key=lambda each: each.levels[giver])


@cache
def _by_key() -> dict[str, ClassFeature]:
    return {each.key: each for each in all_features()}


@cache
def _by_name() -> dict[str, ClassFeature]:
    return {fold(name): each for each in all_features() for name in each.names}
