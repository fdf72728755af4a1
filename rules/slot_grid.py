"""A holder's load laid out as cells, one a slot."""

from collections.abc import Iterable
from dataclasses import dataclass

from rules.inventory import FREE_STORAGE, SLOT, Carrying, Load, bulk_as_carried, load, overflow
from rules.phrases import Phrase
from rules.things import Kind, Thing

MOST_CELLS = 200


@dataclass(frozen=True)
class Piece:
    """One thing's share of one cell. Supplies and carried creatures have a label only."""

    label: Phrase
    thing: Thing | None
    bulk: int
    first: bool = True  # False where it goes on from an earlier cell


@dataclass(frozen=True)
class Cell:
    zone: Load  # the load of someone who has filled this cell
    pieces: tuple[Piece, ...] = ()

    @property
    def filled(self) -> int:
        """In hundredths, which are also percent."""
        return sum(piece.bulk for piece in self.pieces)


@dataclass(frozen=True)
class Grid:
    cells: tuple[Cell, ...]
    hidden: int  # further cells, too many to draw
    free: tuple[Thing, ...]  # what takes no slot: worn attire, empty bags


def slot_grid(
    things: Iterable[Thing], carrying: Carrying, *, free_storage: bool, burden: int = 0
) -> Grid:
    loose = tuple(things)
    gear = [thing for thing in loose if thing.kind not in FREE_STORAGE]
    pieces = [Piece(thing.label, thing, bulk_as_carried(thing)) for thing in gear]
    for kind, label in ((Kind.RATION, "carried.rations"), (Kind.COIN, "carried.coins")):
        pieces.append(Piece(Phrase(label), None, overflow(loose, kind, free_storage=free_storage)))
    pieces.append(Piece(Phrase("carried.creatures"), None, burden))

    filled = -(-sum(piece.bulk for piece in pieces) // SLOT)
    count = max(filled, carrying.maximum or 0)
    drawn = min(count, MOST_CELLS)
    cells = tuple(
        Cell(_zone(carrying, number), tuple(shares))
        for number, shares in enumerate(_pour(pieces, drawn), start=1)
    )
    return Grid(cells, count - drawn, tuple(t for t in gear if not bulk_as_carried(t)))


def _zone(carrying: Carrying, number: int) -> Load:
    return Load.FINE if carrying.limit is None else load(carrying.limit.value, number * SLOT)


def _pour(pieces: list[Piece], count: int) -> list[list[Piece]]:
    """Fill cells without gaps. Whole slots go first, so that only odd bulks share a cell."""
    cells: list[list[Piece]] = [[] for _ in range(count)]
    at = 0
    for piece in sorted(pieces, key=lambda piece: piece.bulk % SLOT != 0):
        start, end = at, min(at + piece.bulk, count * SLOT)
        while at < end:
            share = min(SLOT - at % SLOT, end - at)
            cells[at // SLOT].append(Piece(piece.label, piece.thing, share, first=at == start))
            at += share
    return cells
