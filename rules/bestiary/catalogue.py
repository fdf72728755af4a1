"""The details of the SRD's monsters. A move's name and lines are in `monster_moves.csv`."""

import json
from collections.abc import Mapping
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from rules import tables
from rules.bestiary.model import Details, MoveKind, details_from


@lru_cache(maxsize=512)
def details_of(key: str) -> Details:
    """A monster's details, which are empty for a key that is not the catalogue's."""
    data = json.loads(_unread().get(key, "{}"))
    data.pop("key", None)
    return details_from({**data, "moves": [_worded(each) for each in data.get("moves", ())]})


@cache
def _unread() -> Mapping[str, str]:
    """Each line begins with its key, so none has to be parsed to be found."""
    text = (files("rules") / "data" / "stat_blocks.jsonl").read_text(encoding="utf-8")
    return {line.split('"', 4)[3]: line for line in text.splitlines()}


@cache
def _words() -> Mapping[str, Mapping[str, str]]:
    return {row["key"]: row for row in tables.rows("monster_moves")}


def _worded(move: dict[str, Any]) -> dict[str, Any]:
    lines = move.pop("lines", ())
    for column in ("text", "text_de"):
        move[column] = " ".join(_words()[key][column].format(**values) for key, values in lines)
    if move["kind"] != MoveKind.HIT:
        move["name_de"] = _words()[move["name"]]["name_de"]
    return move
