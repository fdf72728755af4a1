"""The slot grid on paper: a box for each slot, row by row."""

from collections.abc import Sequence
from itertools import groupby

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from campaigns.wording import word
from rules.inventory import SLOT
from rules.slot_grid import Cell, Grid

COLUMNS = 6


def draw_grid(grid: Grid) -> SafeString:
    runs = [
        _run(list(run))
        for start in range(0, len(grid.cells), COLUMNS)
        for _key, run in groupby(grid.cells[start : start + COLUMNS], _run_key)
    ]
    return render_to_string("exchange/printing/_cells.html", {"runs": runs})


def _run_key(cell: Cell) -> object:
    """Neighbouring cells that one thing fills are drawn as one."""
    if len(cell.pieces) == 1 and cell.filled == SLOT:
        piece = cell.pieces[0]
        return cell.zone, piece.thing.id if piece.thing else piece.label.code
    return id(cell)


def _run(cells: Sequence[Cell]) -> dict[str, str]:
    cell = cells[0]
    if not cell.pieces:
        return {"classes": cell.zone, "names": ""}
    thing = cell.pieces[0].thing if len(cell.pieces) == 1 else None
    kind = "bag" if thing and thing.capacity is not None else thing.kind if thing else "mixed"
    goes_on = "" if any(piece.first for piece in cell.pieces) else " goes-on"
    fifths = -(-cell.filled * 5 // SLOT)
    return {
        "classes": f"{cell.zone} {kind} span-{len(cells)} fill-{fifths}{goes_on}",
        "names": word([piece.label for piece in cell.pieces]),
    }
