"""The effects of `rules/data/effects`: for each key, a list in the form of `reading`."""

import tomllib
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from importlib.resources import files
from typing import Any

from rules.effects.model import Effect
from rules.effects.reading import effects_from


def effects_of(source: str) -> tuple[Effect, ...]:
    """Of "feature:rage", "spell:bless", "item:ring-of-protection" or "condition:prone"."""
    kind, _colon, key = source.partition(":")
    return _read(kind, key) if key in _entries(kind) else ()


def keys_of(kind: str) -> list[str]:
    return list(_entries(kind))


@cache
def _read(kind: str, key: str) -> tuple[Effect, ...]:
    """In the file, an effect's key is only the name of its part, if it has one."""
    return tuple(
        replace(each, key=f"{kind}:{key}/{each.key}".removesuffix("/"))
        for each in effects_from(_entries(kind)[key])
    )


@cache
def _entries(kind: str) -> Mapping[str, Any]:
    """From every file whose name begins with the kind."""
    found: dict[str, Any] = {}
    for file in sorted((files("rules") / "data" / "effects").iterdir(), key=str):
        if file.name.startswith(kind):
            found |= tomllib.loads(file.read_text(encoding="utf-8"))
    return found
