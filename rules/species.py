"""The species that the sheet knows. Any other can be typed in."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache

from rules.phrases import Phrase, named
from rules.search import fold
from rules.sizes import Size
from rules.tables import listed, rows


@dataclass(frozen=True)
class Species:
    name: str
    name_de: str
    also_de: str
    size: Size
    speed: int
    darkvision: bool
    powerful_build: bool
    resistances: frozenset[str]
    skills: frozenset[str]
    weapon_training: frozenset[str]
    subrace_of: str = ""
    also_in: tuple[str, ...] = ()  # further words that mark a name as one of its kind
    increases: tuple[str, ...] = ()  # an ability or "any" for each point that it adds

    @property
    def label(self) -> Phrase:
        return named(self.name, self.name_de)


@cache
def all_species() -> tuple[Species, ...]:
    return tuple(
        Species(
            name=row["name"],
            name_de=row["name_de"],
            also_de=row["also_de"],
            size=Size(row["size"]),
            speed=int(row["speed"]),
            darkvision=bool(row["darkvision"]),
            powerful_build=bool(row["powerful_build"]),
            resistances=frozenset(row["resistances"].split()),
            skills=frozenset(row["skills"].split()),
            weapon_training=frozenset(row["weapon_training"].split()),
            subrace_of=row["subrace_of"],
            also_in=listed(row["also_in"]),
            increases=tuple(row["increases"].split()),
        )
        for row in rows("species")
    )


def find_species(name: str) -> Species | None:
    """By its English or German name, in any case. None for homebrew."""
    wanted = name.strip().casefold()
    for each in all_species():
        if wanted and wanted in map(str.casefold, (each.name, each.name_de, each.also_de)):
            return each
    return None


def species_label(name: str) -> Phrase:
    known = find_species(name)
    return known.label if known else named(name)


@lru_cache(maxsize=256)
def lineage_of(name: str) -> tuple[Species, ...]:
    """The species that a name belongs to, then its subrace. A Waldelf is an elf, a Halbelf none."""
    typed = fold(name)
    found = [
        (bool(each.subrace_of), len(word), each)
        for each in all_species()
        for word in map(fold, filter(None, (each.name, each.name_de, each.also_de, *each.also_in)))
        if re.search(rf"\b{word}|{word}(e|en|in|s)?\b", typed)
    ]
    if not found:
        return ()
    closest = max(found, key=lambda match: match[:2])[2]
    parent = find_species(closest.subrace_of)
    return (parent, closest) if parent else (closest,)
