"""The SRD's subclasses. Any other can be typed in, and gives nothing by itself."""

from dataclasses import dataclass
from functools import cache

from rules.character import ClassLevel
from rules.classes import find_class
from rules.phrases import Phrase, named
from rules.search import fold, without_remark
from rules.tables import listed, rows


@dataclass(frozen=True)
class Subclass:
    name: str
    name_de: str
    class_name: str
    aliases: tuple[str, ...]
    armor_training: frozenset[str]

    @property
    def label(self) -> Phrase:
        return named(self.name, self.name_de)


@cache
def all_subclasses() -> tuple[Subclass, ...]:
    return tuple(
        Subclass(
            row["name"],
            row["name_de"],
            row["class"],
            listed(row["aliases"]),
            frozenset(row["armor_training"].split()),
        )
        for row in rows("subclasses")
    )


def subclass_of(levels: ClassLevel) -> Subclass | None:
    """By any of its names, if it belongs to this class. A remark in brackets is ignored."""
    known = find_class(levels.name)
    return _by_name().get((known.name, without_remark(levels.subclass))) if known else None


def subclass_label(levels: ClassLevel) -> Phrase:
    """What was typed stays, unless it is just a name of a known one."""
    known = subclass_of(levels)
    return known.label if known and "(" not in levels.subclass else named(levels.subclass)


@cache
def _by_name() -> dict[tuple[str, str], Subclass]:
    return {
        (each.class_name, fold(name)): each
        for each in all_subclasses()
        for name in (each.name, each.name_de, *each.aliases)
    }
