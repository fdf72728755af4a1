"""Animals and vehicles that can hold the party's things."""

from dataclasses import dataclass
from functools import cache

from rules.figures import Figure
from rules.inventory import slot_limit
from rules.phrases import Phrase, named
from rules.search import ranked
from rules.sizes import Size
from rules.tables import listed, rows


@dataclass(frozen=True)
class Carrier:
    key: str
    name: str
    name_de: str
    cost_cp: int
    size: Size | None = None  # None for a vehicle
    str_mod: int = 0
    con_mod: int = 0
    powerful_build: bool = False
    speed: int = 0
    slots: int = 0  # a vehicle's
    aliases: tuple[str, ...] = ()

    @property
    def label(self) -> Phrase:
        return named(self.name, self.name_de)

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name, self.name_de, *self.aliases)

    @property
    def limit(self) -> Figure:
        if self.size is None:
            return fixed_limit(self.slots)
        return slot_limit(self.size, self.str_mod, self.con_mod, powerful_build=self.powerful_build)


def fixed_limit(slots: int) -> Figure:
    return Figure.base(slots, Phrase("slots.fixed"))


@cache
def carriers() -> tuple[Carrier, ...]:
    return tuple(
        Carrier(
            row["key"],
            row["name"],
            row["name_de"],
            int(row["cost_cp"]),
            size=Size(row["size"]) if row["kind"] == "animal" else None,
            str_mod=int(row["str_mod"] or 0),
            con_mod=int(row["con_mod"] or 0),
            powerful_build=bool(row["powerful_build"]),
            speed=int(row["speed"] or 0),
            slots=int(row["slots"] or 0),
            aliases=listed(row["aliases"]),
        )
        for row in rows("carriers")
    )


def search(query: str) -> list[Carrier]:
    return ranked(query, carriers(), lambda each: each.names)


def find(key: str) -> Carrier | None:
    return next((carrier for carrier in carriers() if carrier.key == key), None)
