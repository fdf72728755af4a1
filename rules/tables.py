"""The game's figures, read from the CSV files in `rules/data`."""

import csv
from importlib.resources import files


def rows(name: str) -> list[dict[str, str]]:
    with (files("rules") / "data" / f"{name}.csv").open(encoding="utf-8") as table:
        return list(csv.DictReader(table))


def listed(cell: str) -> tuple[str, ...]:
    """The entries of a cell that holds several, between semicolons."""
    return tuple(filter(None, cell.split(";")))
