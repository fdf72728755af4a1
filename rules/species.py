"""The species that the sheet knows. Any other can be typed in."""

from dataclasses import dataclass
from functools import cache

from rules.phrases import Phrase, named
from rules.sizes import Size
from rules.tables import rows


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


def is_dwarf(name: str) -> bool:
    """Hill dwarves and Bergzwerge count too."""
    return any(word in name.casefold() for word in ("dwarf", "zwerg", "duergar"))
