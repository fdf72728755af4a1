"""For queries that run at every tap: the ORM takes longer to write one than it takes to run."""

import json
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import UTC
from functools import cache, wraps
from threading import Lock
from typing import Any, ParamSpec, TypeVar

from cachetools import LRUCache
from django.db import DEFAULT_DB_ALIAS, connection
from django.db.models import DateTimeField, JSONField, Model, QuerySet
from django.db.models.base import ModelState

from campaigns.models.base import ID_PATTERN

M = TypeVar("M", bound=Model)
P = ParamSpec("P")

REMEMBERED_STATEMENTS = 64  # of each query
_ID = re.compile(rf"(?<![a-z2-7]){ID_PATTERN}(?![a-z2-7])")


def read_json(values: dict[str, Any], names: Sequence[str]) -> None:
    """Decodes these columns in place, in one call since most are as short as `[]`."""
    if given := [name for name in names if values[name] is not None]:
        texts = ",".join(map(values.__getitem__, given))
        values.update(zip(given, json.loads(f"[{texts}]"), strict=True))


@cache
def builder(model: type[M], names: tuple[str, ...]) -> Callable[[Sequence[Any]], M]:
    """Makes instances of rows with these columns as unpickling does, without `__init__`.

    Every kind of field but JSON and times comes from both databases as it is.
    """
    fields = [field for field in model._meta.concrete_fields if field.attname in names]
    as_json = [field.attname for field in fields if isinstance(field, JSONField)]
    times = [field.attname for field in fields if isinstance(field, DateTimeField)]

    def build(row: Sequence[Any]) -> M:
        instance = model.__new__(model)
        values = vars(instance)
        values.update(zip(names, row, strict=False))
        read_json(values, as_json)
        for name in times:
            # SQLite's times name no zone.
            if values[name] and not values[name].tzinfo:
                values[name] = values[name].replace(tzinfo=UTC)
        instance._state = ModelState()
        instance._state.adding, instance._state.db = False, DEFAULT_DB_ALIAS
        return instance

    return build


@dataclass(frozen=True)
class _Statement:
    model: type[Model]
    sql: str
    params: Sequence[Any]
    ids: Sequence[str]  # those that it was written for

    def run(self, ids: Sequence[str]) -> list[Any]:
        now = dict(zip(self.ids, ids, strict=True))
        params = [
            _ID.sub(lambda old: now.get(old[0], old[0]), each) if isinstance(each, str) else each
            for each in self.params
        ]
        with connection.cursor() as cursor:
            cursor.execute(self.sql, params)
            names = tuple(column[0] for column in cursor.description)
            return list(map(builder(self.model, names), cursor.fetchall()))


def prepared(build: Callable[P, QuerySet[M]]) -> Callable[P, list[M]]:
    """Remembers the SQL, never the rows, and uses it again for arguments with other ids.

    The query must follow from the arguments' `repr` alone, and select only one model's fields.
    """
    statements: LRUCache[str, _Statement] = LRUCache(REMEMBERED_STATEMENTS)
    lock = Lock()

    @wraps(build)
    def run(*args: Any, **kwargs: Any) -> list[M]:
        places: dict[str, int] = {}
        shape = _ID.sub(
            lambda found: f"\0{places.setdefault(found[0], len(places))}", repr((args, kwargs))
        )
        with lock:
            statement = statements.get(shape)
        if statement:
            return statement.run(list(places))
        rows = build(*args, **kwargs)

        def note(execute: Callable[..., Any], sql: str, params: Any, *rest: Any) -> Any:
            with lock:
                statements[shape] = _Statement(rows.model, sql, params, list(places))
            return execute(sql, params, *rest)

        with connection.execute_wrapper(note):
            return list(rows)

    return run


def joined(models: Sequence[type[Model]], source: str, *params: str) -> list[list[Any]]:
    """For each row of a join, an instance of each model: None where an outer join found none."""
    columns, parts = _layout(tuple(models))
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT {columns} FROM {source}", params)
        rows = cursor.fetchall()
    return [[build(row[at:]) if row[at] else None for at, build in parts] for row in rows]


@cache
def _layout(models: tuple[type[Model], ...]) -> tuple[str, list[tuple[int, Callable[..., Any]]]]:
    columns: list[str] = []
    parts = []
    for model in models:
        fields = sorted(model._meta.concrete_fields, key=lambda field: not field.primary_key)
        parts.append((len(columns), builder(model, tuple(field.attname for field in fields))))
        columns += [f'"{model._meta.db_table}"."{field.column}"' for field in fields]
    return ", ".join(columns), parts
